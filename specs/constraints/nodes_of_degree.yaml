# yaml-language-server: $schema=../../schemas/constraint.json
definition: "One point of the degree distribution: the number of nodes of a degree."
category: structural
answers: [graph]
params:
  degree: The degree.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ node }}(s) of degree {{ degree }}"]
  prose:
    sentences:
      - "it's oddly specific, but I also need {{ value }} {{ node }}(s) of degree {{ degree }}"
      - "the catch is that {{ value }} {{ node }}(s) should have degree {{ degree }}"
      - "lastly, there should be {{ value }} {{ node }}(s) of degree {{ degree }}"
    absent:
      clauses: ["no {{ node }} should have degree {{ degree }}"]
    topic: degrees
  builds_on:
    all: [max_degree]
  cues:
    - "{{ value }} node ... degree {{ degree }}"
    - "{{ value }} node ... degree of {{ degree }}"
    - "degree {{ degree }} node"
    - "{{ value }} of ... degree {{ degree }}"
    - "{{ value }} of ... degree of {{ degree }}"
    - "{{ value }} node ... {{ degree }} neighbor"
    - "number of node ... degree {{ degree }}"
    - "number of node ... degree of {{ degree }}"
    - "{{ value }} of ... {{ degree }} neighbor"
    - "{{ value }} has degree {{ degree }}"
    - "{{ value }} have degree {{ degree }}"
  denial_cues:
    - "no node ... degree {{ degree }}"
    - "no node ... degree of {{ degree }}"
    - "no node ... {{ degree }} neighbor"
examples:
  - why: A star has three leaves.
    params: {degree: 1, op: "==", value: 3}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}]
