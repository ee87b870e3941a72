# yaml-language-server: $schema=../../schemas/view.json
title: Violations in a design, by category
definition: "Graph-Savvy, Figure 3h: the mean number of violations of each category."
rows: model
columns: constraint_category
metric: errors
filter: {suite: graphsavvy, split: test}
order: {constraint_category: [structural, logical, attribute]}
needs: {samples: 5}
plot: {kind: stacked_bars, x: model, colour: constraint_category}
