# yaml-language-server: $schema=../../schemas/constraint.json
definition: The sequence starts at the given node.
category: structural
answers: [node_sequence, path, path_with_total, witnessed]
params:
  node: The first node.
examples:
  - {why: Only the first place counts., params: {node: 1}, accept: [[1], [1, 0]], reject: [[0, 1], []]}
