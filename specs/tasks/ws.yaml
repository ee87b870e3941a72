# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a rewired ring lattice with given statistics.
source: watts_strogatz
answer: graph
things: [a graph, a network]
voice:
  backgrounds:
    - I'm reproducing a paper on rumour spreading, and I've pieced together what I could about the authors' network.
    - I'm setting my class a challenge on rewired lattices, and I want to be sure that it can be done.
    - Our oscillator simulation only misbehaves on certain inputs, and I think I've narrowed down which.
    - I deleted the input of my epidemic model by accident, and I want to rebuild something similar from my notes.
    - I'm writing a regression test for our metrics code, and the input has to pass its checks.
    - My parameter sweep missed a corner that I care about, and I'm tired of rerolling seeds until I hit it.
    - A reviewer asked us to rerun our opinion model on another network that is close to the original.
  uses:
    - a coding contest
    - a challenge in my networks seminar
    - a control experiment
    - a unit test
    - a gap in my parameter sweep
    - a benchmark with preset targets
  verbs: [generate, create, build, construct]
always:
  - {type: node_count, ops: ["=="]}
  - {type: random_model, model: watts_strogatz, only: true, demanding: true}
choices:
  - {type: nodes_of_degree, degree: [3, 4, 5, 6, 7, 8], ops: ["=="], only_from: 2, weight: 4, demanding: true}
  - {type: clustering, ops: [between], rounded: false, weight: 4, demanding: true}
  - {type: triangle_count, ops: [between, between, "=="], weight: 2, demanding: true}
  - {type: average_path_length, ops: [between], weight: 2, demanding: true}
  - {type: cycle_count, length: 4, ops: [between], demanding: true}
  - {type: average_degree, ops: ["=="], weight: 4}
  - {type: diameter, ops: ["==", "==", "<="], weight: 2}
  - {type: max_degree, ops: ["==", "==", "<="], weight: 2}
  - {type: min_degree, ops: ["==", "==", ">="], weight: 2}
  - {type: directed, implied: true}
  - {type: connected, implied: true}
fewest_demanding: 3
at_most_one_of:
  - [clustering, triangle_count]
  - [average_degree, average_path_length]
independent: true
rounded: true
shortcuts:
  - plain_path
  - plain_star
  - plain_double_star
  - plain_ring
  - plain_ring_lattice
  - plain_binary_tree
  - plain_grid
  - plain_cliques
  - plain_complete_graph
  - plain_empty_graph
  - random_rewiring
difficulties:
  easy: {share: 33, constraints: [4, 4]}
  medium: {share: 34, constraints: [5, 5]}
  hard: {share: 33, constraints: [6, 6]}
