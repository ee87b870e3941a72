definition: Whether the degrees fit a power law, with 1.5 ≤ α ≤ 4 and a bootstrap p over 0.1.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: A tree grown by preferential attachment does.
    params: {op: "==", value: true}
    accept:
      - {edges: [[0, 1], [0, 2], [0, 3], [0, 4], [0, 10], [0, 13], [0, 17], [0, 22], [0, 29], [1, 5], [1, 24],
        [1, 25], [1, 26], [2, 11], [2, 23], [4, 6], [4, 7], [4, 8], [4, 9], [4, 14], [4, 20], [7, 15], [7, 18],
        [7, 28], [8, 12], [9, 19], [10, 16], [19, 21], [21, 27]]}
    reject: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
