# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a rewired ring lattice with given statistics.
source: watts_strogatz
answer: graph
things: [a graph, a network]
voice:
  backgrounds:
    - I'm reproducing a paper on rumour spreading, and the authors only published summary statistics of their network.
    - I'm setting my class a challenge on rewired lattices, and I want to be sure that it can be done.
    - I'm stuck on the last exercise of my complex systems course.
    - My collaborator sent me the specs for the input of our epidemic model, and left the hard part to me.
    - I'm writing a regression test for our metrics code, and the input has to pass its checks.
    - Our lecturer offered bonus marks for this puzzle, and I'm tired of rerolling seeds.
    - A reviewer asked us to rerun our opinion model, and was very particular about the input.
  uses:
    - a puzzle that our tutor set us
    - a challenge in my networks seminar
    - a coding contest
    - a test case that my collaborator specified
    - the bonus question on my problem sheet
    - an assignment in my complex systems course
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
