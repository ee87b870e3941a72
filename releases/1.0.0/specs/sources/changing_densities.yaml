kind: changing
definition: Erdős–Rényi graphs of two sizes and three densities, with as many of one to five events as each allows.
nodes: [10, 20]
renumber: true
redraw: false
cells:
  - nodes: [10, 20]
    density: [0.1, 0.5, 0.9]
    event_kind: [add_edge, remove_edge, add_node, remove_node]
    event_count: [1, 2, 3, 4, 5]
