# yaml-language-server: $schema=../../schemas/view.json
title: Solving problems on a picture
definition: "VisionGraph, Table 3, part 3: each problem, and for the first two also the yes or no alone."
rows: model
columns: task
metric:
  - {name: decision_correct, filter: {task: [connectivity_path, cycle_witness]}}
  - accuracy
filter:
  suite: visiongraph
  split: test
  task: [connectivity_path, cycle_witness, topological_sort, shortest_path, max_flow, matching, hamilton_path, gnn]
plot: {kind: bars, x: task, colour: model, facets: metric}
