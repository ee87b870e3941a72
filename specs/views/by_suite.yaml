# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy by suite
definition: Each model's accuracy on each suite.
rows: model
columns: suite
plot: {kind: bars, x: suite, colour: model}
