definition: Every edge between two nodes of the sequence leads from the earlier to the later.
category: structural
answers: [node_sequence]
examples:
  - why: Nodes with no edge between them may come in either order.
    directed: true
    edges: [[0, 2], [1, 2]]
    accept: [[0, 1, 2], [1, 0, 2]]
    reject: [[0, 2, 1]]
