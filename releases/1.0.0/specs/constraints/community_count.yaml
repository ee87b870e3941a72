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
  notes:
    all: Each community must have at least two members, and be connected within itself.
  cues: [community]
examples:
  - why: A community is connected within itself.
    params: {op: "==", value: 2}
    accept: [{edges: [[0, 1], [1, 2], [2, 3]], node_attributes: {community: [0, 0, 1, 1]}}]
    reject:
      - {edges: [[0, 1], [1, 2], [2, 3]], node_attributes: {community: [0, 1, 0, 1]}}
      - {edges: [[0, 1], [1, 2], [2, 3]]}
