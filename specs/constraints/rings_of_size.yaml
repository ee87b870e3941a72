# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of rings of a size, in RDKit's symmetrised set of smallest rings.
category: semantic
answers: [molecule]
params:
  size: Its number of atoms.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} ring(s) of size {{ size }}"]
  notes:
    all: Rings of a size are counted among the smallest rings, so the outline of fused rings is not one.
  prose:
    having: ["{{ value }} {{ size }}-membered ring(s)"]
    words:
      size:
        "3": three
        "4": four
        "5": five
        "6": six
        "7": seven
        "8": eight
    topic: rings
  cues:
    - "ring ... length {{ size }}"
    - "ring ... length of {{ size }}"
    - "{{ size }} membered ring"
    - "{{ size }} member ring"
    - "{{ size }} atom ring"
    - "ring of {{ size }} atom"
    - "ring of {{ size }} member"
    - "length {{ size }} ring"
    - "ring ... {{ size }} member"
    - "ring ... {{ size }} membered"
examples:
  - why: The outline of two fused rings is no ring.
    params: {size: 5, op: "==", value: 1}
    accept: ["C1CCCC1"]
    reject: ["C1CC2CC12"]
