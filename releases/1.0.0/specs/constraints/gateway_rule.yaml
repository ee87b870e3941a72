definition: Whether there are endpoints and no edge joins two of them, since they should talk through their gateway.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
reads: type
examples:
  - why: Two endpoints are joined directly.
    params: {op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [endpoint, gateway, endpoint]}}]
    reject:
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [endpoint, endpoint, gateway]}}
      - {edges: [[0, 1]], node_attributes: {type: [broadcast, broadcast]}}
