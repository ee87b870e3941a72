# yaml-language-server: $schema=../../schemas/constraint.json
definition: "A motif: whether a node has some neighbours, of a number, no two of which are joined."
category: structural
answers: [graph]
params:
  leaves: Its number of leaves.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: ["it contains an induced star with {{ leaves }} leaves"]
  denials: ["it contains no induced star with {{ leaves }} leaves"]
  prose:
    doing: ["contain an induced star with {{ leaves }} leaves"]
    absent:
      doing: ["contain no induced star with {{ leaves }} leaves"]
    topic: motifs
  notes:
    all: An induced star is a node together with some of its neighbours (the leaves), no two of which are joined.
  builds_on:
    if_directed: [max_degree]
  cues: ["star ... {{ leaves }} leaf", "{{ leaves }} leaf ... star"]
examples:
  - why: The leaves must be apart.
    params: {leaves: 3, op: "==", value: true}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
