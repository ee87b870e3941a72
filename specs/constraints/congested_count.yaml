# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of nodes whose speed is under 35 mph.
category: semantic
answers: [graph]
params:
  limits: The least and the most that each number may be. Without it, any number of 0 or more will do.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
reads: speed
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} congested {{ node }}(s)", "the number of congested {{ node }}s is {{ value }}"]
  prose:
    clauses: ["{{ value }} of the {{ node }}s should be congested"]
    topic: traffic
  notes:
    all: A {{ node }} is congested if its `speed` is under 35 mph.
  relative_margin: 0.1
  cues:
    - congested node
    - congested
    - congestion
    - "{{ value }} node ... congested"
    - "{{ value }} of ... congested"
    - "{{ value }} node ... congestion"
examples:
  - why: 35 is not under 35.
    params: {op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {speed: [34, 35, 60]}}]
    reject: [{edges: [[0, 1], [1, 2]], node_attributes: {speed: [35, 35, 60]}}]
