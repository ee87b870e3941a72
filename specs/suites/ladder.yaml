# yaml-language-server: $schema=../../schemas/suite.json
definition: Tasks at any size, to find the number of nodes at which a model is right half of the time.
version: 2.0.0
builds_on: 2.0.0
code: lad
source: growing_graphs
tasks: [shortest_path, nodes_at_depth, connected_component, topological_sort, bridges, strong_components, mst_weight,
        diameter, max_flow, matching, hamilton_path, three_colouring, five_colouring, large_independent_set,
        bounded_tour, isomorphism, subgraph_matching, reachable_after_events, degree_sequence, predecessors]
kinds:
  follow: [shortest_path, nodes_at_depth, connected_component, topological_sort, bridges, strong_components, mst_weight,
           diameter, max_flow, matching]
  search: [hamilton_path, three_colouring, five_colouring, large_independent_set, bounded_tour, isomorphism,
           subgraph_matching]
  track: [reachable_after_events]
  make: [degree_sequence]
splits:
  test:
    definition: Twenty problems of each task at each size, from 16 to 2,048 nodes.
    role: test
    count: 160
    without: [predecessors]
    sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256, nodes_512, nodes_1024, nodes_2048]
    variants: [{encoding: [edge_list]}]
  test_long:
    definition: Tasks with short answers, in prompts of 16,000 to 2,000,000 characters. Ten problems of each size.
    role: test
    count: 80
    source: long_prompts
    tasks: [nodes_at_depth, predecessors, shortest_path, reachable_after_events]
    sizes: [chars_16000, chars_32000, chars_64000, chars_125000, chars_250000, chars_500000, chars_1000000,
            chars_2000000]
    variants: [{encoding: [edge_list], labels: [hashes]}]
  train:
    definition: The tasks and sizes of `test`, on other graphs.
    role: train
    count: 160
    without: [predecessors]
    sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256, nodes_512, nodes_1024, nodes_2048]
    variants: [{encoding: [edge_list]}]
