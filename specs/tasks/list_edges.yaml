# yaml-language-server: $schema=../../schemas/task.json
definition: All the edges, with their weights if they have any.
node_range: {most: 5000}
conventions: >
  {% if directed %}Write each edge with its start as u and its end as v.
  {% else %}List each edge once, either way round.{% endif %}
question: What are the edges of the graph?
answer: edge_list
may_be_empty: false
solver: write_edges
measure: edge_list
if_weighted: {answer: weighted_edge_list, solver: write_weighted_edges, measure: weighted_edge_list}
examples:
  - {edges: [[0, 1], [1, 2]], accept: ["[(2, 1), (0, 1)]"], reject: ["[(0, 1)]", "[(0, 1), (1, 2), (0, 2)]"]}
  - {why: Direction counts., directed: true, edges: [[0, 1]], accept: ["[(0, 1)]"], reject: ["[(1, 0)]"]}
  - why: Weights count.
    edges: [[0, 1, 4], [1, 2, 1]]
    accept: ["[(2, 1, 1), (0, 1, 4)]", "0-1: 4, 1-2: 1"]
    reject: ["[(0, 1), (1, 2)]", "[(0, 1, 1), (1, 2, 4)]"]
