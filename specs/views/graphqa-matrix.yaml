# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy on static graphs that are given as a matrix
definition: "DyGraphQA, Table 3: six questions about an adjacency matrix that does not change."
rows: task
columns: model
filter:
  suite: graphqa
  split: test
  task: [node_count, edge_count, degree, edge_existence, neighbors, cycle]
  encoding: adjacency_matrix
average: {over: task}
plot: {kind: bars, x: task, colour: model}
