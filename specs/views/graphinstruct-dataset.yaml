# yaml-language-server: $schema=../../schemas/view.json
title: The items of graphinstruct
definition: "GraphInstruct, Sections 3.1 and 5.1: the items of each split, and the sizes of their graphs."
rows: [split, difficulty]
metric: [items, min_nodes, max_nodes, mean_edges]
filter: {suite: graphinstruct}
titles: {difficulty: Size}
plot: {kind: bars, x: difficulty, colour: split, facets: metric}
