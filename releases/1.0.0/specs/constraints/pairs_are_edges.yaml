definition: Every pair is an edge of the graph.
category: structural
answers: [pairs]
examples:
  - {why: An undirected edge may be written backwards., edges: [[0, 1], [1, 2]], accept: [[[1, 0]]], reject: [[[0, 2]]]}
