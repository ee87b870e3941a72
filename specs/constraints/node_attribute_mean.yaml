# yaml-language-server: $schema=../../schemas/constraint.json
definition: The mean of a number on the nodes.
category: semantic
answers: [graph]
params:
  attribute: The attribute that is read.
  limits: The least and the most that each number may be. Without it, any number of 0 or more will do.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases:
    - "the average {{ attribute }} is {{ value }}"
    - "its {{ node }}s have an average {{ attribute }} of {{ value }}"
  prose:
    having: ["an average {{ attribute }} (of) {{ value }}"]
    clauses: ["the average {{ attribute }} should be {{ value }}"]
  margin: 4
  cues: ["average ... {{ attribute }}", "{{ attribute }} ... average"]
examples:
  - why: Text is not a number.
    params: {attribute: speed, op: "==", value: 2}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {speed: [1, 2, 3]}}]
    reject: [{edges: [[0, 1], [1, 2]], node_attributes: {speed: [1, "2", 3]}}]
