# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy by encoding
definition: Each model's accuracy for each way of writing or drawing the graph, in each suite.
rows: [suite, encoding]
columns: model
needs: {suite: graphinstruct, options: [--split, test_variants]}
plot: {kind: heat_map}
