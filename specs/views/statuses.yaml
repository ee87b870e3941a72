# yaml-language-server: $schema=../../schemas/view.json
title: What became of the replies
definition: The share of each model's replies that are correct, wrong, unreadable, cut off, missing or failed.
rows: model
columns: status
metric: share
plot: {kind: stacked_bars, x: model, colour: status}
