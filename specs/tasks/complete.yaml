# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a complete graph.
source: complete
answer: graph
things: [a graph, a network]
voice:
  backgrounds:
    - I'm planning a round-robin tournament.
    - I want a worst case for my graph colouring code.
    - I'm writing exercises for a discrete maths class.
    - We're modelling a full-mesh network.
    - I'm testing a travelling salesman solver.
    - I'm checking how our drawing tool copes with clutter.
  uses:
    - a round-robin schedule
    - a stress test of my code
    - a discrete maths worksheet
    - a diagram of a full mesh
    - a textbook figure
  verbs: [generate, create, build, construct]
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
