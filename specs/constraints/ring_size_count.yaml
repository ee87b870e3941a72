# yaml-language-server: $schema=../../schemas/constraint.json
definition: >-
  The number of rings of a size, among the independent rings that `ring_count` counts, when those are as small as they
  can be (a minimum cycle basis).
category: semantic
answers: [molecule]
params:
  size: Its number of atoms.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
replaces: rings_of_size
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} ring(s) of size {{ size }}"]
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
  builds_on:
    all: [ring_count]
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
  - why: Cubane has six faces, and five rings.
    params: {size: 4, op: "==", value: 5}
    accept: ["C12C3C4C1C5C2C3C45"]
    reject: ["C1CC2CCC12"]
