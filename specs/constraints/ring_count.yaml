# yaml-language-server: $schema=../../schemas/constraint.json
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
  prose:
    having: ["{{ value }} ring(s) in total"]
    absent:
      having: [no rings]
    early: true
    topic: rings
  notes:
    all: >-
      A molecule has (bonds − atoms + 1) rings, chosen as small as possible with none a combination of the others (the
      smallest set of smallest rings). So naphthalene has two six-membered rings, and so does bicyclo[2.2.2]octane.
  weak_cues: [ring]
examples:
  - why: Fused rings count apart.
    params: {op: "==", value: 2}
    accept: ["C1CC2CC12"]
    reject: ["C1CCC1"]
