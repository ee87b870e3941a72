# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a random graph with given statistics.
source: erdos_renyi
answer: graph
things: [a random graph, a random network, a graph]
voice:
  backgrounds:
    - I'm writing unit tests for a graph library.
    - I teach a course on network science and want an example to show in class.
    - I'm after a null model to compare with some real data.
    - We're benchmarking a new layout algorithm.
    - I'm running a percolation experiment and need a starting point.
    - My simulation needs a baseline topology.
    - I'm writing the chapter on random graphs in my thesis.
  uses:
    - a homework problem I'm setting
    - a baseline in my experiments
    - our test suite
    - a lecture on random graphs
    - a figure in my thesis
    - a routing simulation
  verbs: [generate, create, build, construct]
always:
  - {type: node_count, ops: ["=="]}
  - {type: edge_probability, ops: [between], rounded: false}
choices:
  - {type: random_model, model: erdos_renyi, only: true, fewest_nodes: 20, weight: 12}
  - {type: max_degree, ops: ["=="], demanding: true}
  - {type: triangle_count, ops: [between], only_from: 3, demanding: true}
  - {type: clustering, ops: [between], only_from: 0.1, demanding: true}
  - {type: nodes_of_degree, degree: [1, 2, 3, 4, 5, 6], ops: ["=="], only_from: 2, demanding: true}
  - {type: connected, weight: 3}
  - {type: diameter, ops: ["==", "==", "<="], weight: 2}
  - {type: min_degree, ops: ["==", "==", ">="], weight: 2}
  - {type: has_clique, size: [4, 5], weight: 2}
  - {type: has_star, leaves: [4, 5, 6], weight: 2}
  - {type: bipartite, weight: 2}
  - {type: directed, implied: true}
fewest_demanding: 2
at_most_one_of:
  - [connected, diameter]
  - [triangle_count, clustering]
  - [has_clique, has_star]
  - [bipartite, triangle_count]
  - [bipartite, clustering]
  - [bipartite, has_clique]
independent: true
rounded: true
tries: 200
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
  - random_edges
  - random_edges_on_a_path
  - random_edges_on_a_ring
  - random_edges_on_a_tree
  - random_coin_tosses
difficulties:
  easy: {share: 33, constraints: [4, 4]}
  medium: {share: 34, constraints: [5, 5]}
  hard: {share: 33, constraints: [6, 6]}
