definition: Every edge has an end among the nodes.
category: feasibility
answers: [node_set]
examples:
  - {why: Either end will do., edges: [[0, 1], [1, 2]], accept: [[1], [0, 2]], reject: [[0], [1, 9]]}
