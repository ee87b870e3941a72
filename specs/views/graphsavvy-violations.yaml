# yaml-language-server: $schema=../../schemas/view.json
title: Violations in a design, by problem and strategy
definition: "Graph-Savvy, Figure 2b: the mean number of violations on each problem, under each strategy."
rows: [strategy, model]
columns: task
metric: errors
filter:
  suite: graphsavvy
  split: test
  task: [delivery, social, quantum, gene_disease, transportation]
  strategy: [direct, iterative, program]
needs: {samples: 5}
plot: {kind: heat_map, x: task, y: model, facets: strategy}
