# yaml-language-server: $schema=../../schemas/view.json
title: Horizon
definition: The number of nodes at which each model is right half of the time.
rows: model
metric: horizon
sort: true
needs: {suite: ladder}
plot: {kind: horizon}
