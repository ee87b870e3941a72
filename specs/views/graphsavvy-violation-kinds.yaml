# yaml-language-server: $schema=../../schemas/view.json
title: Violations in a design, by category
definition: "Graph-Savvy, Figure 3h: the mean number of violations of each category."
rows: [model, strategy]
columns: constraint_category
metric: errors
filter:
  suite: graphsavvy
  split: test
  strategy: [direct, iterative, program]
average: {over: strategy}
order: {constraint_category: [structural, logical, attribute]}
needs: {samples: 5}
plot: {kind: stacked_bars, x: model, colour: constraint_category, facets: strategy}
