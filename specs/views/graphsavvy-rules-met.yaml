# yaml-language-server: $schema=../../schemas/view.json
title: Rules that a design meets, by category
definition: "Graph-Savvy, Figures 3e to 3g: the mean number of rules met in each category, by strategy."
rows: [model, strategy]
columns: constraint_category
metric: constraints_passed
filter:
  suite: graphsavvy
  split: test
  strategy: [direct, iterative, program]
order: {constraint_category: [structural, logical, attribute]}
needs: {samples: 5}
plot: {kind: bars, x: model, colour: strategy, facets: constraint_category}
