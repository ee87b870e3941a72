# yaml-language-server: $schema=../../schemas/constraint.json
definition: Each pair joins two different nodes of the graph, and no two pairs join the same nodes.
category: structural
answers: [pairs]
examples:
  - why: A loop, a pair that comes again either way round, and an unknown node each fail.
    nodes: [0, 1, 2]
    accept: [[[0, 1], [2, 1]]]
    reject: [[[0, 1], [2, 2]], [[0, 1], [0, 1]], [[0, 1], [1, 0]], [[0, 1], [1, 3]]]
