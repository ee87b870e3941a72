# yaml-language-server: $schema=../../schemas/constraint.json
definition: A path along the pairs joins every two of the graph's nodes.
category: structural
answers: [pairs]
examples:
  - why: A node that is in no pair is cut off too.
    nodes: [0, 1, 2, 3]
    accept: [[[1, 0], [2, 3], [2, 1]]]
    reject: [[[0, 1], [2, 3]], [[0, 1], [1, 2]]]
