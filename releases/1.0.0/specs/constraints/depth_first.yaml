definition: Some order of the neighbours makes a depth-first search from the first node begin with this sequence.
category: structural
answers: [node_sequence]
examples:
  - why: The search goes back only from a node with no unvisited neighbour.
    edges: [[0, 1], [0, 2], [1, 3]]
    accept: [[0, 1, 3, 2], [0, 2, 1, 3]]
    reject: [[0, 1, 2, 3], [0, 3, 1, 2], [0, 1, 3, 1]]
