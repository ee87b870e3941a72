# yaml-language-server: $schema=../../schemas/view.json
title: Designs that meet every rule
definition: "Graph-Savvy, Figure 2c: each model's pass rate on all problems, under each strategy and on average."
rows: model
columns: strategy
filter:
  suite: graphsavvy
  split: test
  strategy: [direct, iterative, program]
average: {over: strategy}
sort: true
needs: {samples: 5}
plot: {kind: bars, x: strategy, colour: model}
