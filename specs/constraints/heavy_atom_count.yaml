# yaml-language-server: $schema=../../schemas/constraint.json
definition: The number of atoms other than hydrogen.
category: semantic
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} heavy atom(s)", "the number of heavy atoms is {{ value }}"]
  prose:
    having: ["{{ value }} heavy atom(s)"]
  notes:
    all: Heavy atoms are all atoms other than hydrogen.
  weak_cues: [heavy atom, atom]
examples:
  - why: Hydrogens do not count, even if they are written.
    params: {op: "==", value: 2}
    accept: ["CO", "[H]OC"]
    reject: ["CCO", "C.O", "C1C"]
