# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of different labels that the nodes have.
category: semantic
answers: [graph]
params:
  attribute: The attribute that is read.
  among: Its allowed labels.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases:
    - "it covers {{ value }} different {{ attribute }}(s)"
    - "the number of different {{ attribute }}s is {{ value }}"
  noun: true
  prose:
    doing: ["cover {{ value }}(| different) {{ attribute }}(s)"]
    topic: labels
  weak_cues: ["{{ attribute }}"]
examples:
  - why: Labels that are not used do not count.
    params: {attribute: topic, among: [a, b], op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2]], node_attributes: {topic: [a, a, a]}}]
    reject: [{edges: [[0, 1], [1, 2]], node_attributes: {topic: [a, b, a]}}]
