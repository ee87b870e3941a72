definition: No edge joins two nodes of one group.
category: feasibility
answers: [node_groups]
examples:
  - {why: A group is a colour., edges: [[0, 1], [1, 2]], accept: [[[0, 2], [1]]], reject: [[[0, 1], [2]]]}
