definition: The pairs join all the nodes, and close no cycle.
category: feasibility
answers: [pairs]
examples:
  - {why: A pair counts once., edges: [[0, 1], [1, 2]], accept: [[[1, 0], [1, 2]]], reject: [[[0, 1]], [[0, 1], [1, 0]]]}
