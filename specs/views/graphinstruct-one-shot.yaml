# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy after one worked example
definition: "GraphInstruct, Table 4 and Figure 7: the three tasks whose steps are trained on."
rows: model
columns: task
filter:
  suite: graphinstruct
  split: test_variants
  task: [common_neighbor_count, predecessors, dfs_order]
  prompt_style: one_shot
plot: {kind: bars, x: task, colour: model}
