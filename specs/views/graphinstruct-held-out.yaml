# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy on the tasks that are held out of training
definition: "GraphInstruct, Table 3: the four tasks that the training split lacks."
rows: model
columns: task
filter:
  suite: graphinstruct
  split: test
  task: [bfs_order, cycle, clustering_coefficient, euler_path]
plot: {kind: bars, x: task, colour: model}
