# Random graphs, with random events.
kind: changing
definition: Sparse graphs that change.
nodes: [8, 12]
# Whether removing a node moves the later numbers down by one.
renumber: false
# Every combination takes its turn. The kinds are add_edge, remove_edge, add_node, remove_node and mix.
cells:
  - {density: [0.2], event_kind: [remove_edge, mix], event_count: [2, 4]}
