kind: changing
definition: >-
  Erdős–Rényi graphs without events. Half have no cycle, 35% have one with equally few edges, and 15% have one and any
  density.
nodes: [5, 20]
half_acyclic: true
