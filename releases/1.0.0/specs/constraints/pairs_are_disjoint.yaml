definition: No node is in two pairs.
category: structural
answers: [pairs]
examples:
  - {why: A pair written twice shares its nodes., accept: [[[0, 1], [2, 3]]], reject: [[[0, 1], [1, 2]], [[0, 1], [1, 0]]]}
