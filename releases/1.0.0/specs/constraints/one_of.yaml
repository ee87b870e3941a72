definition: The answer is one of the stored nodes.
category: value
answers: [node]
params:
  nodes: The nodes that are right.
examples:
  - {why: Any tied node is right., params: {nodes: [1, 4]}, accept: [1, 4], reject: [14, 0]}
