# yaml-language-server: $schema=../../schemas/task.json
definition: The vector of each node after layers of message passing.
node_range: {most: 300}
graph: {directed: false, vectors: true}
args:
  layers: {type: integer, default: 2, range: [1, 10]}
conventions: >
  In each layer of message passing, the vector of every node is replaced, all at once, by the sum of the vectors of its neighbours.
  Its own vector is not added{% if self_loops %}, unless it has a self-loop{% endif %}.
question: With {{ layers }} as the number of layers, what is the final vector of each node?
answer: node_vectors
solver: sum_neighbors
measure: passed_messages
shortcuts: [vectors_after_one_layer, vectors_times_degree]
draw:
  cases:
    - {shape: connected}
examples:
  - edges: [[0, 1], [1, 2]]
    args: {layers: 1, embeddings: [[1, 0], [0, 1], [1, 1]]}
    accept: ["{0: [0, 1], 1: [2, 1], 2: [0, 1]}", "[[0, 1], [2, 1], [0, 1]]"]
    reject: ["{0: [1, 1], 1: [2, 2], 2: [1, 2]}", "{0: [0, 1], 1: [2, 1]}"]
