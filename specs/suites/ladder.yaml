# yaml-language-server: $schema=../../schemas/suite.json
definition: Tasks at any size, to find the number of nodes at which a model is right half of the time.
version: 2.0.0
builds_on: 2.0.0
code: lad
source: growing_graphs
tasks:
  - nodes_at_depth
kinds:
  follow: [nodes_at_depth]
splits:
  test:
    definition: Twenty problems of each task at each size, from 16 to 2,048 nodes.
    role: test
    count: 160
    sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256, nodes_512, nodes_1024, nodes_2048]
    variants: [{encoding: [edge_list]}]
  train:
    definition: The tasks and sizes of `test`, on other graphs.
    role: train
    count: 160
    sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256, nodes_512, nodes_1024, nodes_2048]
    variants: [{encoding: [edge_list]}]
