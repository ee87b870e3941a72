# yaml-language-server: $schema=../../schemas/view.json
title: Constraint pass rate by difficulty
definition: "Text2GraphBench, Figure 5: easy, medium and hard items, which have ever more constraints."
rows: model
columns: difficulty
metric: cpr
filter:
  suite: text2graph
  split: test
  difficulty: [easy, medium, hard]
plot: {kind: lines, x: difficulty, colour: model}
