# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy of the printed graph, by its size and density
definition: "DyGraphQA, Figure 5: printing graphs of 10 and 20 nodes at three densities."
rows: [model, nodes, event_kind, density]
columns: event_count
filter: {suite: dygraphqa-synth, split: test_density}
order: {event_kind: [add_edge, remove_edge, add_node, remove_node]}
plot: {kind: lines, x: event_count, colour: density, facets: [model, nodes, event_kind]}
