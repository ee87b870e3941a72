# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether the graph is complete, a star, or fits a random graph model.
category: semantic
answers: [graph]
params:
  model: erdos_renyi, barabasi_albert, watts_strogatz, complete or star.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: ["it follows the {{ model }} model", "it is of the {{ model }} type"]
  subjects:
    model:
      erdos_renyi: [Erdős–Rényi, ER]
      barabasi_albert: [Barabási–Albert, BA, preferential attachment, scale-free]
      watts_strogatz: [Watts–Strogatz, WS, small-world]
      complete: [complete graph, complete]
      star: [star graph]
  notes:
    complete: In a complete graph, every two nodes are joined.
    erdos_renyi: >-
      Let the dispersion be the variance of the degrees, divided by (average degree × (1 − density)). An Erdős–Rényi
      graph with n nodes and e edges must have a dispersion within the 99% range of chi-square(n − 1) / (n − 1), an
      average clustering of at most density + 0.1 + 2.5 × sqrt(density / (2e + 1)), and must not look like a
      Barabási–Albert or Watts–Strogatz graph.
    barabasi_albert: >-
      A Barabási–Albert graph must be one that can be grown from a star of m edges by adding nodes with m edges
      each. The share of its nodes with degree m or less must be at most 2/(m + 2) + 0.2, and the variance of its
      degrees at least 0.85 × average degree × (1 − density), with 0.6 for 0.85 if m is 1.
    watts_strogatz: >-
      A Watts–Strogatz graph must be connected and not complete, with an even average degree k of at least 4, no degree
      under k/2, a variance of the degrees of at most 0.75 × k × (1 − density), and an average clustering of at least
      0.7 × density.
  prose:
    early: true
    adjectives: ["{{ model }}"]
    words:
      model:
        complete: complete
        star: star
  cues: ["{{ model }}"]
examples:
  - why: A star has one hub and nothing else.
    params: {model: star, op: "==", value: true}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}, {edges: [[0, 1], [1, 2], [2, 3]]}]
