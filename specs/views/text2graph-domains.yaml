# yaml-language-server: $schema=../../schemas/view.json
title: Constraint pass rate by domain
definition: "Text2GraphBench, Table 2: each model's constraint pass rate on each task, and on all."
rows: model
columns: [domain, task]
metric: cpr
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
  - {over: [domain, task], weigh: by_items}
  - {over: model}
sort: true
plot: {kind: heat_map, x: task, y: model}
