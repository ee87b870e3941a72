# yaml-language-server: $schema=../../schemas/constraint.json
definition: The sequence ends at the given node.
category: structural
answers: [node_sequence, path, path_with_total, witnessed]
params:
  node: The last node.
examples:
  - {why: Only the last place counts., params: {node: 1}, accept: [[1], [0, 1]], reject: [[1, 0], []]}
