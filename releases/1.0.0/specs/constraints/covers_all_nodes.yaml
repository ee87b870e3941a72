definition: The sequence holds every node of the graph, and nothing else.
category: structural
answers: [node_sequence]
examples:
  - {why: An isolated node counts., nodes: [2], edges: [[0, 1]], accept: [[2, 0, 1]], reject: [[0, 1], [0, 1, 2, 3]]}
