# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy on the tasks that are trained on
definition: "GraphInstruct, Figure 4: each model on the 17 tasks of the training split."
rows: task
columns: model
filter:
  suite: graphinstruct
  split: test
  task: [neighbors, degree, predecessors, pagerank_top, common_neighbor_count, jaccard, edge_existence,
         shortest_path_length, connectivity, max_flow, dfs_order, connected_component, diameter, matching,
         topological_sort, mst_weight, hamilton_path]
average: {over: task}
plot: {kind: bars, x: task, colour: model}
