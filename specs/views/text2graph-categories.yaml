# yaml-language-server: $schema=../../schemas/view.json
title: Constraint pass rate by category
definition: "Text2GraphBench, Figure 4 and Table 4: structural, semantic and domain constraints, and all of them."
rows: model
columns: constraint_category
metric: cpr
filter: {suite: text2graph, split: test}
order: {constraint_category: [structural, semantic, domain]}
average: {over: constraint_category, weigh: by_items}
plot: {kind: bars, x: constraint_category, colour: model}
