definition: The answer holds the stored nodes and no others.
category: value
answers: [node_set, node_sequence]
params:
  nodes: The nodes that it must hold.
examples:
  - {why: Order does not matter., params: {nodes: [0, 2]}, accept: [[2, 0]], reject: [[0], [0, 2, 3], []]}
  - {why: The empty set is an answer., params: {nodes: []}, accept: [[]], reject: [[0]]}
