form: "a map in braces from each node to its vector, such as {u: [1, 2], v: [0, 3]}"
constraints:
  - {type: same_vectors, vectors: $expected}
