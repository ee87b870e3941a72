# yaml-language-server: $schema=../../schemas/suite.json
definition: Twelve harder problems, with exact optima, for models that have outgrown the papers.
version: 2.0.0
builds_on: 2.0.0
code: fr2
source: frontier_graphs
tasks: [travelling_salesman, maximum_clique, independent_set, vertex_cover, colouring, isomorphism, subgraph_matching,
        bridges, strong_components, minimum_cut, nodes_at_depth, spanning_tree]
splits:
  test:
    definition: Every task, at three difficulties.
    role: test
    count: 150
    sizes: [easy, medium, hard]
  test_long:
    definition: The tasks that take polynomial time, on 100 and 1,000 nodes.
    role: test
    count: 40
    sizes: [nodes_100, nodes_1000]
    tasks: [bridges, strong_components, minimum_cut, nodes_at_depth, spanning_tree]
  train:
    definition: Every task, on other graphs.
    role: train
    count: 600
    sizes: [easy, medium, hard]
