# yaml-language-server: $schema=../../schemas/suite.json
definition: Eight problems about a graph that is given only as a picture, and whether its nodes and edges are seen.
version: 2.0.0
builds_on: 2.0.0
code: vg2
credit: The problems, sizes and counts follow VisionGraph (Li et al.). The pictures, prompts and labels are GraphGauge's own.
differences:
  - A geometric check takes the place of a person adjusting each layout, and the graphs are thinner so that they pass
    it.
  - There are 5,742 test pictures, as in the paper's Table 1. Its text says 5,902.
  - Many Hamilton items have no path, where the paper's always have one, and counting edges does not settle a cycle.
  - The graphs are built so that shortcuts fail, and are not plain random graphs.
  - Every path, cycle, order and assignment is checked in full.
  - Two worked examples are always a yes and a no, where the paper picks its examples at random.
  - The splits test_text and test_looks, and the metric ends_correct_rate, are additions.
paper_decoding: {temperature: 0.2}
tasks: [connectivity_path, cycle_witness, topological_sort, shortest_path, max_flow, matching, hamilton_path, gnn,
        node_count, list_edges, neighbors]
splits:
  test:
    definition: 5,742 pictures, each with its problem, its number of nodes and its edges.
    role: test
    mix: &problems
      connectivity_path:
        source: pictures
        counts: {easy: 352, medium: 1200, hard: 680}
        # As the task's own, but the two nodes are far apart on the page as often for a yes as for a no.
        cases:
          - {share: 11, shape: ends_in_one_maze, defeats: all, defeats_from: 11, when: [far_on_the_page]}
          - {share: 8, shape: ends_in_one_maze, defeats: all, defeats_from: 11, unless: [far_on_the_page]}
          - {share: 11, shape: ends_in_two_mazes, answer: none, when: [far_on_the_page]}
          - {share: 8, shape: ends_in_two_mazes, answer: none, unless: [far_on_the_page]}
          - {share: 1, shape: two_parts}
          - {share: 1, shape: two_parts, answer: none, unless: [dead_end]}
      cycle_witness: {source: pictures, counts: {easy: 150, medium: 600, hard: 400}}
      topological_sort: {source: pictures, counts: {easy: 180, medium: 150, hard: 200}}
      shortest_path: {source: pictures_to_20, counts: {easy: 180, hard: 200}, directed: false}
      max_flow: {source: pictures_to_20, counts: {easy: 150, hard: 200}, directed: true}
      matching: {source: pictures_of_jobs, counts: {easy: 300, hard: 210}}
      hamilton_path:
        source: pictures_to_20
        counts: {easy: 150, hard: 200}
        directed: false
        cases:
          - share: 10
            shape: bypassed_hamiltonian
            defeats: all
            defeats_from: 8
            spares_under: {walk_with_rotations: 9}
          - {share: 1, shape: hamiltonian, density: [0.8, 0.9]}
          - {share: 8, shape: switched_hamiltonian, answer: none, unless: [many_leaves]}
          - {share: 1, shape: connected, answer: none}
      gnn: {source: pictures_to_15, counts: {easy: 100, hard: 140}}
    also: [node_count, list_edges]
    variants: [{encoding: [picture]}]
  test_text:
    definition: The test problems again, with the graph as text.
    role: test
    stream: test
    mix: *problems
    also: [node_count, list_edges]
    variants: [{encoding: [edge_list]}]
  test_styles:
    definition: The first 100 pictures of each problem again, with reasoning, examples or both.
    role: test
    stream: test
    count: 100
    mix: *problems
    also: [list_edges]
    variants:
      - {encoding: [picture], prompt_style: [cot, two_shot, cot_2], without: [list_edges]}
      - {encoding: [picture], prompt_style: [four_shot], tasks: [list_edges]}
  test_looks:
    definition: The first 50 pictures of each problem again, in other arrangements, colours, node shapes and fonts.
    role: test
    stream: test
    count: 50
    mix: *problems
    also: [node_count, list_edges]
    variants:
      - encoding: [picture, picture_grid, picture_rings, picture_rows, picture_dark, picture_colours, picture_squares,
                   picture_diamonds, picture_serif, picture_mono, picture_mixed]
  train:
    definition: The same mix on other graphs.
    role: train
    mix: *problems
    also: [node_count, list_edges]
    variants: [{encoding: [picture]}]
  train_perception:
    definition: 50,000 pictures, with all the edges and the neighbours of three nodes. It is built only if named.
    role: train
    on_request: true
    mix:
      list_edges: {source: pictures_to_read, counts: {undirected: 25000, directed: 25000}}
    also: [neighbors, neighbors, neighbors]
    variants: [{encoding: [picture]}]
