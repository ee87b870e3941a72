# yaml-language-server: $schema=../../schemas/view.json
title: Listing the edges in a picture
definition: "VisionGraph, Table 3, part 2: the edges that are found and that are made up, in each problem's pictures."
rows: [metric, model]
columns: problem
metric: [correct_rate, error_rate]
filter:
  suite: visiongraph
  split: test
  task: list_edges
  problem: [connectivity_path, cycle_witness, topological_sort, shortest_path, max_flow, matching, hamilton_path, gnn]
plot: {kind: bars, x: problem, colour: model, facets: metric}
