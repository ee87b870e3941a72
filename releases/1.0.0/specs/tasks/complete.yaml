kind: generation
definition: Make a complete graph.
source: complete
answer: graph
things: [a graph, a network]
always:
  - {type: node_count, ops: ["=="]}
  - {type: graph_model, model: complete, only: true}
choices:
  - {type: edge_count, ops: ["=="]}
  - {type: density, ops: ["=="]}
  - {type: connected}
  - {type: average_degree, ops: ["=="]}
  - {type: diameter, ops: ["=="]}
  - {type: triangle_count, ops: ["=="]}
difficulties:
  easy: {share: 33, constraints: [3, 3]}
  medium: {share: 34, constraints: [4, 4]}
  hard: {share: 33, constraints: [5, 5]}
