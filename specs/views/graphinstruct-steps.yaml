# yaml-language-server: $schema=../../schemas/view.json
title: Right answers and right steps
definition: "GraphInstruct, Table 5: how often the answer is right, and how often all the steps are."
rows: model
columns: task
metric:
  - {name: accuracy, title: Answer}
  - {name: steps_correct, title: Steps}
filter:
  suite: graphinstruct
  split: test_variants
  task: [common_neighbor_count, predecessors, dfs_order]
  prompt_style: one_shot
notes: [A program checks the steps. A reply that has none in the form of the worked example counts as wrong.]
plot: {kind: bars, x: task, colour: model, facets: metric}
