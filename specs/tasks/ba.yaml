# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a graph by preferential attachment.
source: barabasi_albert
answer: graph
things: [a graph, a network]
voice:
  backgrounds:
    - I'm replicating a study of targeted attacks, and the paper only gives summary statistics of its network.
    - I'm stuck on an exercise from the chapter on growing networks.
    - My collaborator sent me the specs for the input of our virus simulation, and left the hard part to me.
    - I'm writing a tutorial on growing networks, and I'm tired of rerolling seeds until the example suits the text.
    - I'm adding a test for our ranking code, and I want a fixture with known statistics.
    - Our lecturer offered bonus marks for this puzzle, and I've been at it all evening.
    - My supervisor wants another toy example for our paper, and has been quite specific about it.
  uses:
    - a puzzle that our tutor set us
    - a challenge in my tutorial
    - a test case that my collaborator specified
    - the bonus question on my problem sheet
    - a coding contest
    - a lab assignment
  verbs: [generate, create, build, construct]
always:
  - {type: node_count, ops: ["=="]}
  - {type: random_model, model: barabasi_albert, only: true, demanding: true}
choices:
  - {type: attachment_edges, ops: ["=="], weight: 6}
  - {type: edge_count, ops: ["=="]}
  - {type: central_degree, ops: ["==", "==", between], weight: 3, demanding: true}
  - {type: nodes_of_degree, degree: [2, 3, 4, 5, 6], ops: ["==", "==", between], demanding: true}
  - {type: average_path_length, ops: [between], demanding: true}
  - {type: triangle_count, ops: [between], only_from: 3, demanding: true}
  - {type: diameter, ops: ["=="]}
fewest_demanding: 2
at_most_one_of:
  - [attachment_edges, edge_count]
independent: true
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
  - hub_with_spokes
  - hub_with_ring
  - hub_with_tail
  - hub_with_tree
  - hub_on_a_path
  - random_attachment
difficulties:
  easy: {share: 33, constraints: [4, 4]}
  medium: {share: 34, constraints: [5, 5]}
  hard: {share: 33, constraints: [6, 6]}
