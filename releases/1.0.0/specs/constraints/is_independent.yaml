definition: No edge joins two of the nodes.
category: feasibility
answers: [node_set]
examples:
  - {why: A stranger does not count., edges: [[0, 1], [1, 2]], accept: [[0, 2]], reject: [[0, 1], [0, 9]]}
