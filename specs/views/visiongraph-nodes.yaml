# yaml-language-server: $schema=../../schemas/view.json
title: Counting the nodes in a picture
definition: "VisionGraph, Table 3, part 1: how often the nodes are counted rightly, in each problem's pictures."
rows: model
columns: problem
filter:
  suite: visiongraph
  split: test
  task: node_count
  problem: [connectivity_path, cycle_witness, topological_sort, shortest_path, max_flow, matching, hamilton_path, gnn]
plot: {kind: bars, x: problem, colour: model}
