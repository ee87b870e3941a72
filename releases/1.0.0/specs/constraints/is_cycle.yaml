definition: The nodes are a cycle of the graph, with or without the first again at the end.
category: structural
answers: [witnessed, node_sequence]
examples:
  - why: One edge is no cycle, and nor is a path.
    edges: [[0, 1], [1, 2], [2, 0], [2, 3]]
    accept: [[0, 1, 2], [2, 1, 0, 2]]
    reject: [[0, 1, 0], [0, 1, 2, 3], [0, 1, 2, 3, 2, 0], [0], []]
