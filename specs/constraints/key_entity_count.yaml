# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of nodes with at least twice the average degree.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} key {{ node }}(s)", "the number of key {{ node }}s is {{ value }}"]
  prose:
    clauses: ["{{ value }} {{ node }}(s) should be (a hub|hubs) with at least twice the average degree"]
    topic: degrees
  notes:
    all: Every {{ node }} whose degree is at least twice the average degree counts as a hub, or key {{ node }}.
  builds_on:
    all: [max_degree]
  cues:
    - key node
    - key
    - "{{ value }} node ... key"
    - "{{ value }} of ... key"
    - "{{ value }} node ... at least twice the average degree"
    - "{{ value }} node ... at least twice the average number of neighbor"
  denial_cues:
    - no node ... at least twice the average degree
    - no node ... at least twice the average number of neighbor
examples:
  - why: The hub of a star of three has just that.
    params: {op: "==", value: 1}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
