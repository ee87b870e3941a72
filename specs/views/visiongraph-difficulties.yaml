# yaml-language-server: $schema=../../schemas/view.json
title: Solving three problems on a picture, by difficulty
definition: "VisionGraph, Table 4: three problems at each difficulty, and the yes or no alone."
rows: [task, metric, model]
columns: difficulty
metric:
  - {name: decision_correct, filter: {task: [connectivity_path, cycle_witness]}}
  - accuracy
filter:
  suite: visiongraph
  split: test
  task: [connectivity_path, cycle_witness, shortest_path]
average: {over: difficulty, weigh: by_items}
plot: {kind: bars, x: difficulty, colour: model, facets: [task, metric]}
