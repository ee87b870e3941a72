definition: Every two of the nodes are joined.
category: feasibility
answers: [node_set]
examples:
  - {why: A stranger is in no clique., edges: [[0, 1], [1, 2]], accept: [[0, 1], [2]], reject: [[0, 2], [9]]}
