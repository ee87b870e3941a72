# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy on the histories of research groups
definition: "DyGraphQA, Table 1: each question, on small, medium and large histories."
rows: [task, difficulty]
columns: model
filter:
  suite: dygraphqa-real
  split: test
  task: [node_count, edge_count, degree, neighbors, print_graph, isolated_nodes, nodes_overlap, edges_overlap,
         triangles_ever]
  difficulty: [small, medium, large]
titles: {difficulty: Size}
plot: {kind: lines, x: difficulty, colour: model, facets: task}
