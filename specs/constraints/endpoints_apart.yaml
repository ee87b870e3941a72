# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether no edge joins two endpoints, which should talk through their gateway. There need not be any.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
reads: type
examples:
  - why: Two endpoints are joined directly.
    params: {op: "==", value: true}
    accept:
      - {edges: [[0, 1], [1, 2]], node_attributes: {type: [endpoint, gateway, endpoint]}}
      - {edges: [[0, 1]], node_attributes: {type: [gateway, server]}}
    reject: [{edges: [[0, 1], [1, 2]], node_attributes: {type: [endpoint, endpoint, gateway]}}]
