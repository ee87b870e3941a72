# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a random graph with given statistics.
source: erdos_renyi
answer: graph
things: [a random graph, a random network, a graph]
voice:
  backgrounds:
    - I'm writing unit tests for our graph statistics code, and I want a fixture that passes our assertions.
    - I'm stuck on a construction problem from my network science homework.
    - My officemate doubts that I can find an example of this, and lunch is at stake.
    - My advisor left me a very particular wish list for the example in my thesis.
    - I've been rerolling seeds all afternoon to satisfy a puzzle from our reading group, and I give up.
    - I'm after a null model that comes close to what I measured on our real data.
    - I'm testing the search filters of our graph database, and I need a record that this query should find.
  uses:
    - a puzzle that our lecturer set us
    - a take-home exam question that I'm drafting
    - a coding contest
    - a challenge I'm setting my students
    - a bet with my officemate
    - a test case that our QA team specified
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
  - {type: min_degree, ops: ["==", "==", ">="], only_from: 1, weight: 2}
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
