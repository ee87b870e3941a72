definition: The answer is the stored matrix.
category: value
answers: [matrix]
params:
  rows: Its rows.
examples:
  - why: Every cell counts, and so does the shape.
    params: {rows: [[0, 1], [1, 0]]}
    accept: [[[0, 1], [1, 0]]]
    reject: [[[0, 1], [0, 0]], [[0, 1], [1]], [[0]]]
