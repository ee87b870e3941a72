# yaml-language-server: $schema=../../schemas/view.json
title: The items of text2graph
definition: "Text2GraphBench, Table 1: each task's items, in all and by difficulty, and their constraints."
rows: [domain, task]
columns: [metric, difficulty]
metric: [items, mean_constraints]
filter:
  suite: text2graph
  split: test
  task: [er, ba, ws, complete, qm9, zinc, dblp, reddit, pems_bay, iot]
groups:
  domain:
    of: task
    values:
      Synthetic: [er, ba, ws, complete]
      Molecules: [qm9, zinc]
      Social: [dblp, reddit]
      Transport: pems_bay
      IoT: iot
average:
  - {over: difficulty, weigh: by_items}
  - {over: [domain, task], weigh: by_items}
plot: {kind: bars, x: task, colour: difficulty, facets: metric}
