# yaml-language-server: $schema=../../schemas/constraint.json
definition: Each node is an end of as many pairs as its degree says.
category: structural
answers: [pairs]
params:
  degrees: Each node with its degree.
examples:
  - why: A degree belongs to its node.
    params: {degrees: [[0, 1], [1, 2], [2, 1]]}
    accept: [[[0, 1], [2, 1]]]
    reject: [[[0, 1]], [[0, 1], [0, 2]], [[0, 1], [1, 2], [0, 2]]]
