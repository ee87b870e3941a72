# yaml-language-server: $schema=../../schemas/source.json
kind: changing
definition: Erdős–Rényi graphs of any density, each with one to five events of each kind, and of a mix of kinds.
nodes: [7, 20]
renumber: true
# Among events that fall anywhere, most would leave the node that is asked about as it was.
focus: 0.8
arguments: against_shortcuts
cells:
  - {event_kind: [add_edge, remove_edge, add_node, remove_node, mix], event_count: [1, 2, 3, 4, 5]}
