# yaml-language-server: $schema=../../schemas/constraint.json
definition: The share of the heavy atoms that are of an element.
category: semantic
answers: [molecule]
params:
  element: Its symbol.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: share
  phrases:
    - "{{ value }} of its heavy atoms are {{ element }}"
    - "{{ element }} makes up {{ value }} of its heavy atoms"
  subjects:
    element:
      C: [carbon]
      "N": [nitrogen]
      O: [oxygen]
      F: [fluorine]
      S: [sulfur, sulphur]
      Cl: [chlorine]
      Br: [bromine]
  prose:
    clauses:
      - "{{ element }} should make up {{ value }} of the heavy atoms"
      - "{{ value }} of the heavy atoms should be {{ element }}"
    topic: atoms
  step: 0.05
  margin: 0.05
examples:
  - why: One of two.
    params: {element: C, op: "==", value: 0.5}
    accept: ["CO"]
    reject: ["CCO"]
