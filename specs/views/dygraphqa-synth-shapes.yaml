# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy of the printed graph, by its shape
definition: "DyGraphQA, Figures 4a and 4b: printing a star, a path, a complete graph or an empty one after events."
rows: [model, event_kind, shape]
columns: event_count
filter: {suite: dygraphqa-synth, split: test_shapes}
order:
  event_kind: [add_edge, remove_edge, add_node, remove_node, mix]
  shape: [star, path, complete, empty]
plot: {kind: lines, x: event_count, colour: shape, facets: [model, event_kind]}
