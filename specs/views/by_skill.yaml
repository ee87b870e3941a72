# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy by skill
definition: Each model's accuracy on each skill of a set.
rows: model
columns: skill
needs: {suite: gauge}
plot: {kind: bars, x: skill, colour: model}
