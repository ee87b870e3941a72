kind: generation
definition: Make a rewired ring lattice with given statistics.
source: watts_strogatz
answer: graph
things: [a graph, a network]
always:
  - {type: node_count, ops: ["=="]}
  - {type: graph_model, model: watts_strogatz, only: true}
choices:
  - {type: average_degree, ops: ["=="], weight: 2}
  - {type: clustering, weight: 4}
  - {type: average_path_length, weight: 2}
  - {type: connected}
  - {type: directed}
  - {type: diameter}
  - {type: max_degree}
  - {type: min_degree}
  - {type: triangle_count, weight: 2}
  - {type: cycle_count, length: 4, ops: [between, "<=", ">="]}
difficulties:
  easy: {share: 33, constraints: [3, 3]}
  medium: {share: 34, constraints: [4, 4]}
  hard: {share: 33, constraints: [5, 6]}
