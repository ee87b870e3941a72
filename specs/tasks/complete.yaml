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
  prose:
    connected:
      doing: [be connected]
  verbs: [generate, create, build, construct]
always:
  - {type: node_count, ops: ["=="]}
  - {type: graph_model, model: complete, only: true}
# There is one complete graph of each size, so all else follows.
choices:
  - {type: edge_count, ops: ["=="], implied: true}
  - {type: density, ops: ["=="], implied: true}
  - {type: connected, implied: true}
  - {type: average_degree, ops: ["=="], implied: true}
  - {type: diameter, ops: ["=="], implied: true}
  - {type: triangle_count, ops: ["=="], implied: true}
implied_count: [1, 3]
shortcuts: [plain_complete_graph]
trivial: true
difficulties:
  easy: {share: 1, constraints: [2, 2]}
