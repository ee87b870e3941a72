# yaml-language-server: $schema=../../schemas/source.json
kind: changing
definition: >-
  Erdős–Rényi graphs of any density, without events.
  Half are drawn until they have no cycle, and half until they have one.
nodes: [5, 20]
half_acyclic: true
