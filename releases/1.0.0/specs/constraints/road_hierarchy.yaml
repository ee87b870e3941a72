definition: Whether every feeder is within three links of an arterial road.
category: domain
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
reads: road
examples:
  - why: Feeders need an arterial road.
    params: {op: "==", value: true}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {road: [arterial, feeder, feeder]}}]
    reject: [{edges: [[0, 1], [1, 2]], node_attributes: {road: [feeder, feeder, feeder]}}]
