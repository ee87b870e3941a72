definition: Every node is in exactly one group.
category: feasibility
answers: [node_groups]
examples:
  - {why: None is left out or repeated., edges: [[0, 1]], accept: [[[0], [1]]], reject: [[[0]], [[0, 1], [1]], [[0, 1, 2]]]}
