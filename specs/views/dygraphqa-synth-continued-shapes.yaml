# yaml-language-server: $schema=../../schemas/view.json
title: Wrong matrices that continue the graph's shape
definition: "DyGraphQA, Figure 4c: how often a wrong matrix joins a new node as the shape would go on."
rows: [shape, model]
columns: event_count
metric: continues_shape
filter: {suite: dygraphqa-synth, split: test_shapes, event_kind: add_node}
order: {shape: [star, path, complete, empty]}
notes: [A share is of the replies whose matrix was read and is wrong.]
plot: {kind: lines, x: event_count, colour: model, facets: shape}
