# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy of the printed graph, by prompt style
definition: "DyGraphQA, Figure 3: printing the matrix with no example, with one to three, and after every event."
rows: [model, event_kind, prompt_style]
columns: event_count
filter:
  suite: dygraphqa-synth
  split: test
  task: print_graph
  prompt_style: [zero_shot, cot_1, cot_2, cot_3, modify_and_print]
order: {event_kind: [add_edge, remove_edge, add_node, remove_node, mix]}
plot: {kind: lines, x: event_count, colour: prompt_style, facets: [model, event_kind]}
