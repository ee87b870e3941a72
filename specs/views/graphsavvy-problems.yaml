# yaml-language-server: $schema=../../schemas/view.json
title: Designs that meet every rule, by problem and strategy
definition: "Graph-Savvy, Figure 2a: each model's pass rate on each problem, under each strategy."
rows: [model, strategy]
columns: task
filter:
  suite: graphsavvy
  split: test
  task: [delivery, social, quantum, gene_disease, transportation]
  strategy: [direct, iterative, program]
needs: {samples: 5}
plot: {kind: bars, x: model, colour: strategy, facets: task}
