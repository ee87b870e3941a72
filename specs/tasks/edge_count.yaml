# yaml-language-server: $schema=../../schemas/task.json
definition: The number of edges.
node_range: {most: 5000}
conventions: >
  {% if directed %}Two nodes that point to each other have two edges between them.
  {% else %}An edge counts once, though it belongs to both of its ends.{% endif %}
  {% if self_loops %}A self-loop is one edge.{% endif %}
question: How many edges does the graph have?
answer: integer
solver: count_edges
measure: edge_count
shortcuts: [edges_before_events, edges_from_events_alone]
examples:
  - {edges: [[0, 1], [1, 2], [2, 2]], accept: ["3"], reject: ["2", "6"]}
  - {why: Opposite arcs are two edges., directed: true, edges: [[0, 1], [1, 0]], accept: ["2"], reject: ["1"]}
