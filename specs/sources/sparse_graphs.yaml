# yaml-language-server: $schema=../../schemas/source.json
definition: Sparse Erdős–Rényi graphs, for a question to shape as it needs.
sizes:
  up_to_20: {nodes: [5, 20], degree: [2, 4]}
families: {erdos_renyi: 1}
