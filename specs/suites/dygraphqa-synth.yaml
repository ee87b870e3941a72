# yaml-language-server: $schema=../../schemas/suite.json
definition: Questions about a graph, given as a matrix, after events have changed it.
version: 2.0.0
builds_on: 2.0.0
code: dys2
credit: The tasks, events, styles and splits follow DyGraphQA-Synth. The prompts, graphs and labels are GraphGauge's own.
differences:
  - Prompts that remove a node say that this renumbers the later ones.
  - For `degree` and `neighbors`, most events are at one node, and the node asked about is one for which they matter.
  - A graph that is too full or too empty for its events is drawn again.
  - "`test_shapes` leaves out repeated prompts, and worked examples are never on a test graph."
  - A program gives each wrong matrix its kind of error.
source: changing_graphs
paper_decoding: {temperature: 0}
tasks: [node_count, edge_count, degree, neighbors, print_graph]
splits:
  test:
    definition: 250 graphs, with one to five events of each of five kinds, in five prompt styles.
    role: test
    count: 6250
    variants:
      - {encoding: [adjacency_matrix], prompt_style: [zero_shot, cot_1, cot_2, cot_3, modify_and_print]}
  test_shapes:
    definition: 250 each of stars, paths, complete graphs and empty graphs, less the prompts that repeat.
    role: test
    source: changing_shapes
    count: 13500
    tasks: [print_graph]
    variants: [{encoding: [adjacency_matrix]}]
  test_density:
    definition: 100 graphs of each size and density, with the events that each allows.
    role: test
    source: changing_densities
    count: 12000
    tasks: [print_graph]
    variants: [{encoding: [adjacency_matrix]}]
  train:
    definition: 1,000 other graphs, with the matrix after each event in the references.
    role: train
    count: 25000
    variants: [{encoding: [adjacency_matrix]}]
