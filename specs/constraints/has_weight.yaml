# yaml-language-server: $schema=../../schemas/constraint.json
definition: The weights of the path's edges add up to the stored value, and so does any total that the reply gives.
category: value
answers: [path, path_with_total]
params:
  weight: The sum.
examples:
  - why: Fewer edges may weigh more, and a missing edge has no weight.
    edges: [[0, 1, 2], [1, 2, 3], [0, 2, 9], [2, 3, 1]]
    params: {weight: 5}
    accept: [[0, 1, 2]]
    reject: [[0, 2], [0, 1, 2, 9]]
