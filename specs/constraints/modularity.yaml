# yaml-language-server: $schema=../../schemas/constraint.json
definition: Newman's modularity of the partition that the reply gives.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
reads: community
wording:
  quantity: amount
  phrases: ["its modularity is {{ value }}", "it has a modularity of {{ value }}"]
  prose:
    having: ["a modularity (of) {{ value }}"]
    topic: communities
  notes:
    all: >-
      Modularity is Newman's Q for those communities: the sum over communities of e/E − (d/2E)², where e is the number
      of edges inside the community, d is the sum of its nodes' degrees, and E is the number of edges in the graph.
  builds_on:
    all: [community_count, max_degree]
  step: 0.01
  margin: 0.07
  most: 1
  cues: [modularity]
examples:
  - why: One community has a modularity of 0.
    params: {op: ">", value: 0.1}
    accept: [{edges: [[0, 1], [1, 2], [2, 3]], node_attributes: {community: [0, 0, 1, 1]}}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]], node_attributes: {community: [0, 0, 0, 0]}}]
