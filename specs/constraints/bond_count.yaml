# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of bonds of a kind between heavy atoms.
category: semantic
answers: [molecule]
params:
  bond: single, double, triple or aromatic.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ bond }} bond(s)", "the number of {{ bond }} bonds is {{ value }}"]
  subjects:
    bond:
      single: [single]
      double: [double]
      triple: [triple]
      aromatic: [aromatic]
  prose:
    having: ["{{ value }} {{ bond }} bond(s)"]
    topic: bonds
  notes:
    all: Only bonds between heavy atoms count, and a bond in an aromatic ring is neither single nor double.
  builds_on: {all: [aromatic_ring_count]}
  cues: ["{{ bond }} bond"]
examples:
  - why: Benzene's bonds are aromatic, however they are written.
    params: {bond: double, op: "==", value: 1}
    accept: ["C=O", "C1=CC=CC=C1C=C"]
    reject: ["C1=CC=CC=C1"]
