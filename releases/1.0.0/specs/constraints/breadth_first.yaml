definition: Some order of the neighbours makes a breadth-first search from the first node begin with this sequence.
category: structural
answers: [node_sequence]
examples:
  - why: The order of one level fixes the order of the next.
    edges: [[0, 1], [0, 2], [1, 3], [2, 4]]
    accept: [[0, 1, 2, 3, 4], [0, 2, 1, 4, 3]]
    reject: [[0, 1, 2, 4, 3], [0, 1, 3, 2, 4]]
