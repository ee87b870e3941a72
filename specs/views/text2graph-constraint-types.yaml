# yaml-language-server: $schema=../../schemas/view.json
title: Constraint pass rate by type, on synthetic graphs
definition: "Text2GraphBench, Figure 6: each type of constraint on the synthetic graphs."
rows: constraint_type
columns: model
metric: cpr
filter:
  suite: text2graph
  split: test
  task: [er, ba, ws, complete]
plot: {kind: heat_map}
