# yaml-language-server: $schema=../../schemas/view.json
title: Leaderboard
definition: Each model's one number beside the baseline and the shortcut, and then its accuracy by skill or by suite.
rows: model
columns: part
headline: true
sort: true
plot: {kind: dots}
