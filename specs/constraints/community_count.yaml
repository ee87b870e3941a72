# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of communities in the partition that the reply gives.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
reads: community
wording:
  quantity: count
  noun: true
  phrases: ["the number of communities is {{ value }}", "its community count is {{ value }}"]
  prose:
    having: ["{{ value }} communit(y|ies)"]
    early: true
    topic: communities
  notes:
    all: >-
      The communities are the groups that your `community` values form. Each must have at least two members, and be
      connected by its own edges.
  cues: [community]
examples:
  - why: A community is connected within itself.
    params: {op: "==", value: 2}
    accept: [{edges: [[0, 1], [1, 2], [2, 3]], node_attributes: {community: [0, 0, 1, 1]}}]
    reject:
      - {edges: [[0, 1], [1, 2], [2, 3]], node_attributes: {community: [0, 1, 0, 1]}}
      - {edges: [[0, 1], [1, 2], [2, 3]]}
