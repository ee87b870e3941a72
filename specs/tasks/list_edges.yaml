# yaml-language-server: $schema=../../schemas/task.json
definition: All the edges.
conventions: >
  {% if directed %}Write the edge from u to v as (u, v).{% else %}List each edge once, either way round.{% endif %}
  Leave out any weights.
question: What are the edges of the graph?
answer: edge_list
may_be_empty: false
solver: write_edges
measure: edge_list
examples:
  - {edges: [[0, 1], [1, 2]], accept: ["[(2, 1), (0, 1)]"], reject: ["[(0, 1)]", "[(0, 1), (1, 2), (0, 2)]"]}
  - {why: Direction counts., directed: true, edges: [[0, 1]], accept: ["[(0, 1)]"], reject: ["[(1, 0)]"]}
