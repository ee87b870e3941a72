definition: Every node has the expected vector.
category: value
answers: [node_vectors]
params:
  vectors: The vector of each node, by its name as text.
examples:
  - why: No node may be left out or added.
    params: {vectors: {"0": [1, 2], "1": [0, 0]}}
    accept: [{"1": [0, 0], "0": [1.0, 2]}]
    reject: [{"0": [1, 2]}, {"0": [2, 1], "1": [0, 0]}, {"0": [1, 2], "1": [0, 0], "2": [0, 0]}]
