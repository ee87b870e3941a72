# yaml-language-server: $schema=../../schemas/view.json
title: What feedback adds to the pass rate
definition: "Graph-Savvy, Figure 2d: each model's pass rate with feedback, less its pass rate without."
rows: model
metric:
  - {name: accuracy, title: Gain from feedback, filter: {strategy: iterative}, minus: {strategy: direct}}
filter: {suite: graphsavvy, split: test}
sort: true
needs: {samples: 5}
plot: {kind: bars, x: model}
