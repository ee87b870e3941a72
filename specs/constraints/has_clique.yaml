# yaml-language-server: $schema=../../schemas/constraint.json
definition: "A motif: whether some nodes, of a number, are all joined to each other."
category: structural
answers: [graph]
params:
  size: Its number of nodes.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: ["it contains a clique of size {{ size }}"]
  denials: ["it contains no clique of size {{ size }}"]
  prose:
    doing: ["contain a clique of {{ size }} {{ node }}s"]
    absent:
      doing: ["contain no clique of {{ size }} {{ node }}s"]
    topic: motifs
  notes:
    all: A clique is a set of nodes that are all neighbours of each other. It may be part of a larger clique.
  builds_on:
    if_directed: [max_degree]
  cues:
    - "clique ... {{ size }} node"
    - "clique ... {{ size }}"
    - "{{ size }} clique"
    - "{{ size }} node clique"
    - "length {{ size }} clique"
    - "k {{ size }}"
examples:
  - why: A triangle is a clique of 3.
    params: {size: 3, op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
