definition: The sequence visits every node once along edges, and an edge leads back to its start. Any total is its own.
category: feasibility
answers: [node_sequence, path]
examples:
  - why: It may repeat its start at its end.
    edges: [[0, 1], [1, 2], [2, 3], [0, 3], [0, 2]]
    accept: [[0, 1, 2, 3], [1, 2, 3, 0, 1]]
    reject: [[0, 1, 2], [1, 0, 2, 3], [0, 1, 2, 0, 3]]
