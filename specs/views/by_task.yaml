# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy by task
definition: Each model's accuracy on each task of each suite.
rows: [suite, task]
columns: model
plot: {kind: heat_map}
