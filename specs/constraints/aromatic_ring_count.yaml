# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of aromatic rings, as RDKit perceives them.
category: semantic
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} aromatic ring(s)", "the number of aromatic rings is {{ value }}"]
  prose:
    having: ["{{ value }} aromatic ring(s)"]
    topic: rings
  notes:
    all: Aromaticity is as RDKit perceives it, and fused rings count separately, so naphthalene has two aromatic rings.
  cues: [aromatic ring, "{{ value }} of ... aromatic", ring that are aromatic]
examples:
  - why: A Kekulé form is aromatic too.
    params: {op: "==", value: 1}
    accept: ["C1=CC=CC=C1", "c1ccoc1"]
    reject: ["C1CCCCC1"]
