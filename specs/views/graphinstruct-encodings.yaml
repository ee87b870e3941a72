# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy in encodings that are not trained on
definition: "GraphInstruct, Table 1: four tasks, with the graph as an edge list and as an adjacency table."
rows: [encoding, model]
columns: task
filter:
  suite: graphinstruct
  split: test_variants
  task: [degree, common_neighbor_count, matching, shortest_path_length]
  encoding: [edge_list, adjacency_table]
plot: {kind: bars, x: task, colour: model, facets: encoding}
