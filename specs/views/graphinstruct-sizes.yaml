# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy by the size of the graph
definition: "GraphInstruct, Figure 5: four tasks at each of the four sizes."
rows: [task, model]
columns: difficulty
filter:
  suite: graphinstruct
  split: test_sizes
  task: [degree, common_neighbor_count, matching, shortest_path_length]
  difficulty: [tiny, small, medium, large]
titles: {difficulty: Size}
plot: {kind: lines, x: difficulty, colour: model, facets: task}
