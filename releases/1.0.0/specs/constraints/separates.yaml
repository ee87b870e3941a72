definition: The set holds one node, and not another.
category: feasibility
answers: [node_set]
params:
  source: The node that it holds.
  target: The node that it does not.
examples:
  - {why: The side matters., edges: [[0, 1], [1, 2]], params: {source: 0, target: 2}, accept: [[0, 1]], reject: [[2], [0, 2]]}
