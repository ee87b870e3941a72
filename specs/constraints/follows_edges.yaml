# yaml-language-server: $schema=../../schemas/constraint.json
definition: An edge leads from each node of the sequence to the next.
category: structural
answers: [node_sequence, path, path_with_total, witnessed]
examples:
  - {why: An undirected edge goes both ways., edges: [[0, 1], [1, 2]], accept: [[2, 1, 0]], reject: [[0, 2], [0, 9]]}
  - {why: A directed edge goes one way., directed: true, edges: [[0, 1]], accept: [[0, 1]], reject: [[1, 0]]}
