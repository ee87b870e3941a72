kind: generation
definition: Make a graph by preferential attachment.
source: barabasi_albert
answer: graph
things: [a graph, a network]
always:
  - {type: node_count, ops: ["=="]}
  - {type: graph_model, model: barabasi_albert, only: true}
choices:
  - {type: attachment_edges, ops: ["=="], weight: 6}
  - {type: central_degree, ops: ["==", ">="], weight: 2}
  - {type: edge_count, ops: ["=="]}
  - {type: diameter, ops: ["=="]}
difficulties:
  easy: {share: 33, constraints: [2, 3]}
  medium: {share: 34, constraints: [4, 4]}
  hard: {share: 33, constraints: [5, 5]}
