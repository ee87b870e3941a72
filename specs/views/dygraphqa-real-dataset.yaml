# yaml-language-server: $schema=../../schemas/view.json
title: The items of dygraphqa-real
definition: "DyGraphQA, Section 3.1.5: the networks of each size, with their nodes, edges and events."
rows: difficulty
metric: [graphs, items, mean_nodes, mean_edges, mean_events]
filter: {suite: dygraphqa-real, split: test}
titles: {difficulty: Size}
average: {over: difficulty, weigh: by_items}
notes: [Nodes and edges are counted before the events.]
plot: {kind: bars, x: difficulty, facets: metric}
