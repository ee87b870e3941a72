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
    erdos_renyi: >-
      An Erdős–Rényi graph is judged by its degrees, which must vary as binomial ones do, and by having no more
      clustering than chance gives.
    barabasi_albert: >-
      A Barabási–Albert graph must be one that can be grown from a star of m edges by adding nodes with m edges
      each, and its degrees must vary widely, with hubs.
    watts_strogatz: >-
      A Watts–Strogatz graph must have an even average degree k of at least 4, no degree under k/2, degrees that
      vary little, and the clustering of a partly rewired ring lattice.
  cues: ["{{ model }}"]
examples:
  - why: A star has one hub and nothing else.
    params: {model: star, op: "==", value: true}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}, {edges: [[0, 1], [1, 2], [2, 3]]}]
