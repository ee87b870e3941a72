# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether any two nodes are at most six edges apart.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: property
  phrases: [it obeys six degrees of separation]
  notes:
    all: Six degrees of separation means that any two nodes are at most six edges apart.
  prose:
    clauses: [everyone should be within six degrees of separation of everyone else]
    topic: distances
  cues: [six degrees of separation, six degrees rule, six degrees property]
examples:
  - why: Nodes in two parts are not.
    params: {op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2], [2, 3]]}]
    reject: [{edges: [[0, 1], [2, 3]]}]
