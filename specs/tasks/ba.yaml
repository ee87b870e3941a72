# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a graph by preferential attachment.
source: barabasi_albert
answer: graph
things: [a graph, a network]
voice:
  backgrounds:
    - I'm studying how networks cope with targeted attacks.
    - I'm giving a talk on how the web grew.
    - We're simulating how a computer virus spreads.
    - I'm writing a tutorial on growing networks.
    - I want to stress-test a ranking algorithm.
    - I'm comparing vaccination strategies in a simulation.
    - My supervisor wants a toy example for our paper.
  uses:
    - a robustness experiment
    - a tutorial on growing networks
    - testing a ranking algorithm
    - a slide in my talk
    - a simulation of viral marketing
    - a lab exercise
  verbs: [generate, create, build, construct]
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
