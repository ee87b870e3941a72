# yaml-language-server: $schema=../../schemas/constraint.json
definition: The pairs do not join every two of any three nodes.
category: structural
answers: [pairs]
examples:
  - why: A longer cycle is no triangle, and nor is an edge with a loop.
    accept: [[[0, 1], [1, 2], [2, 3], [3, 0]], [[0, 1], [1, 1]]]
    reject: [[[3, 0], [0, 1], [2, 1], [0, 2]]]
