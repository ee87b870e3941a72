# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy of the printed graph, by the kind and number of events
definition: "DyGraphQA, Figure 2: printing the matrix after one to five events of each kind."
rows: [event_kind, model]
columns: event_count
filter:
  suite: dygraphqa-synth
  split: test
  task: print_graph
  prompt_style: zero_shot
order: {event_kind: [add_edge, remove_edge, add_node, remove_node, mix]}
plot: {kind: lines, x: event_count, colour: model, facets: event_kind}
