# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether the nodes split in two sides with every edge between them.
category: structural
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: [it is bipartite]
  denials: [it is not bipartite]
  prose:
    adjectives: [bipartite]
    doing: [be bipartite]
    absent:
      adjectives: [non-bipartite]
  notes:
    all: A graph is bipartite if its nodes can be split into two sides with every edge running between the sides.
  cues: [bipartite, bipartiteness]
  denial_cues: [nonbipartite]
examples:
  - why: An odd cycle rules it out.
    params: {op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}, {edges: [[0, 1], [2, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
