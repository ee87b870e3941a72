# yaml-language-server: $schema=../../schemas/view.json
title: Constraint pass rate by model of graph
definition: "Text2GraphBench, Figure 6: each of the four kinds of synthetic graph."
rows: model
columns: task
metric: cpr
filter:
  suite: text2graph
  split: test
  task: [er, ba, ws, complete]
plot: {kind: bars, x: task, colour: model}
