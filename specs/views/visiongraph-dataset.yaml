# yaml-language-server: $schema=../../schemas/view.json
title: The items of visiongraph
definition: "VisionGraph, Table 1: each problem's pictures and their sizes, by difficulty."
rows: [problem, difficulty]
metric: [pictures, items, min_nodes, max_nodes, mean_prompt_length, mean_reference_length]
filter: {suite: visiongraph, split: test}
order:
  problem: [connectivity_path, cycle_witness, topological_sort, shortest_path, max_flow, matching, hamilton_path, gnn]
average:
  - {over: difficulty, weigh: by_items}
  - {over: [problem, difficulty], weigh: by_items}
plot: {kind: dots, x: problem, colour: difficulty, facets: metric}
