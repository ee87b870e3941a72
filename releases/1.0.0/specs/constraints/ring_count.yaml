definition: "The number of independent rings: bonds less atoms, plus one."
category: semantic
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} ring(s)", "the number of rings is {{ value }}"]
  notes:
    all: The number of rings is the number of bonds, less the number of atoms, plus one.
  weak_cues: [ring]
examples:
  - why: Fused rings count apart.
    params: {op: "==", value: 2}
    accept: ["C1CC2CC12"]
    reject: ["C1CCC1"]
