definition: The sequence passes along every edge of the graph exactly once.
category: structural
answers: [node_sequence]
examples:
  - why: Going back along an undirected edge uses it again.
    edges: [[0, 1], [1, 2]]
    accept: [[2, 1, 0]]
    reject: [[0, 1], [0, 1, 2, 1]]
  - {why: Opposite arcs are two edges., directed: true, edges: [[0, 1], [1, 0]], accept: [[0, 1, 0]], reject: [[0, 1]]}
