# yaml-language-server: $schema=../../schemas/source.json
kind: changing
definition: Erdős–Rényi graphs of any density, without events. Nearly all have a cycle, so `cycle` has sparser ones.
nodes: [5, 20]
arguments: against_shortcuts
own_graphs:
  cycle: {source: sparse_graphs, size: up_to_20}
