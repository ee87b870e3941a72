kind: changing
definition: Stars, paths, complete graphs and empty graphs, with one to three events of the kinds that each allows.
nodes: [7, 20]
renumber: true
distinct: true
cells:
  - {shape: [star, path], event_kind: [add_edge, remove_edge, add_node, remove_node, mix], event_count: [1, 2, 3]}
  - {shape: [complete], event_kind: [remove_edge, add_node, remove_node, mix], event_count: [1, 2, 3]}
  - {shape: [empty], event_kind: [add_edge, add_node, remove_node, mix], event_count: [1, 2, 3]}
