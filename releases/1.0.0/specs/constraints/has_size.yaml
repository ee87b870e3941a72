definition: The answer has the stored number of entries.
category: value
answers: [node_set, node_sequence, pairs]
params:
  size: The number of entries.
examples:
  - {why: A pair is one entry., params: {size: 1}, accept: [[[0, 1]]], reject: [[], [[0, 1], [2, 3]]]}
