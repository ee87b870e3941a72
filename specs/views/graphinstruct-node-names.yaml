# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy with letters for node names
definition: "GraphInstruct, Table 2: four tasks, with nodes that are named by letters."
rows: model
columns: task
filter:
  suite: graphinstruct
  split: test_variants
  task: [degree, common_neighbor_count, diameter, edge_existence]
  labels: letters
plot: {kind: bars, x: task, colour: model}
