# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of atoms of an element.
category: semantic
answers: [molecule]
params:
  element: Its symbol.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ element }} atom(s)", "the number of {{ element }} atoms is {{ value }}"]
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
    parts: ["{{ value }} (is|are) {{ element }}"]
    absent:
      having: ["no {{ element }}"]
    topic: atoms
  cues:
    - "{{ element }} atom"
    - "{{ element }}"
    - "{{ value }} of ... {{ element }}"
    - "atom of {{ element }}"
    - "{{ element }} should make up {{ value }}"
  as_share: element_ratio
examples:
  - why: Aromatic atoms count too.
    params: {element: "N", op: "==", value: 1}
    accept: ["c1ccncc1", "CN"]
    reject: ["NCN"]
