# yaml-language-server: $schema=../../schemas/view.json
title: The constraints of text2graph
definition: "Text2GraphBench, Table 3: how many items of each domain have each type of constraint."
rows: [constraint_category, constraint_type]
columns: domain
metric: items
filter: {suite: text2graph, split: test}
groups:
  domain:
    of: task
    values:
      Synthetic: [er, ba, ws, complete]
      Molecules: [qm9, zinc]
      Social: [dblp, reddit]
      Transport: pems_bay
      IoT: iot
order: {constraint_category: [structural, semantic, domain]}
plot: {kind: heat_map}
