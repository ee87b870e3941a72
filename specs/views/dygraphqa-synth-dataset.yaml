# yaml-language-server: $schema=../../schemas/view.json
title: The items of dygraphqa-synth
definition: "DyGraphQA, Section 3.2 and Appendix A: the items of each split and kind of event."
rows: [split, event_kind]
metric: [items, mean_nodes, mean_edges, mean_events]
filter: {suite: dygraphqa-synth}
order: {event_kind: [add_edge, remove_edge, add_node, remove_node, mix]}
notes: [Nodes and edges are counted before the events.]
plot: {kind: bars, x: event_kind, colour: split, facets: metric}
