# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a complete graph.
source: complete
answer: graph
things: [a graph]
voice:
  backgrounds:
    - I'm debugging my network statistics code and want an input that I can work out by hand.
    - I'm writing unit tests for a graph library.
    - I'm writing exercises for a discrete maths class.
    - I'm preparing a worked example for my graph theory lecture.
    - I'm learning graph theory and want to go through an easy case first.
    - We've just rewritten our graph metrics module, and I want to try it on something familiar.
  uses:
    - a unit test
    - a discrete maths worksheet
    - a worked example in my lecture notes
    - testing my network statistics code
    - a graph theory tutorial
  checks:
    - As a check, it should come out with
    - That should give it
    - If my maths is right, it will have
    - By my reckoning, it should end up with
    - You'll know it's right if it has
  prose:
    cycle_count:
      having: ["{{ value }} cycle(s) of length {{ length }}"]
      words:
        length: {"4": four}
  verbs: [generate, create, build, construct]
always:
  - {type: node_count, ops: ["=="]}
  - {type: graph_model, model: complete, only: true}
# There is one complete graph of each size, so all else follows.
choices:
  - {type: edge_count, ops: ["=="], weight: 2, implied: true}
  - {type: triangle_count, ops: ["=="], implied: true}
  - {type: cycle_count, length: 4, ops: ["=="], implied: true}
  - {type: average_degree, ops: ["=="], implied: true}
  - {type: max_degree, ops: ["=="], implied: true}
  - {type: density, ops: ["=="], implied: true}
  - {type: diameter, ops: ["=="], implied: true}
  - {type: average_path_length, ops: ["=="], implied: true}
  - {type: clustering, ops: ["=="], implied: true}
implied_count: [0, 2]
at_most_one_of:
  - [average_degree, max_degree]
  - [density, diameter, average_path_length]
shortcuts: [plain_complete_graph]
trivial: true
difficulties:
  easy: {share: 1, constraints: [2, 2]}
