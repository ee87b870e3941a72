# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy on each question, by the kind and number of events
definition: "DyGraphQA, Figure 6: the four questions other than printing the matrix."
rows: [task, event_kind, model]
columns: event_count
filter:
  suite: dygraphqa-synth
  split: test
  task: [node_count, edge_count, degree, neighbors]
  prompt_style: zero_shot
order: {event_kind: [add_edge, remove_edge, add_node, remove_node, mix]}
plot: {kind: lines, x: event_count, colour: model, facets: [task, event_kind]}
