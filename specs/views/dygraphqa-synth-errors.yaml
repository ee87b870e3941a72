# yaml-language-server: $schema=../../schemas/view.json
title: Kinds of error in the printed graph
definition: "DyGraphQA, Figure 7: the share of replies with each kind of wrong matrix."
rows: [event_kind, model, error_kind]
columns: event_count
metric: share
filter:
  suite: dygraphqa-synth
  split: test
  task: print_graph
  prompt_style: zero_shot
  event_kind: [add_edge, remove_edge, add_node, remove_node]
plot: {kind: stacked_bars, x: event_count, colour: error_kind, facets: [model, event_kind]}
