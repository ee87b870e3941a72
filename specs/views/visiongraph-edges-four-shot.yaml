# yaml-language-server: $schema=../../schemas/view.json
title: Listing the edges in a picture, after four examples
definition: "VisionGraph, Table 3, part 2: the edges that are found and that are made up, with and without examples."
rows: [metric, model, prompt_style]
columns: problem
metric: [correct_rate, error_rate]
filter:
  suite: visiongraph
  split: [test, test_styles]
  task: list_edges
  problem: [connectivity_path, cycle_witness, topological_sort, shortest_path, max_flow, matching, hamilton_path, gnn]
  prompt_style: [zero_shot, four_shot]
notes: ["Only zero_shot is of the split test, which has more pictures than test_styles."]
plot: {kind: bars, x: problem, colour: prompt_style, facets: [model, metric]}
