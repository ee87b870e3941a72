# yaml-language-server: $schema=../../schemas/constraint.json
definition: The average molecular weight in g/mol, with hydrogens.
category: semantic
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: amount
  phrases: ["its molecular weight is {{ value }} g/mol", "it has a molecular weight of {{ value }} g/mol"]
  prose:
    having: ["a molecular weight (of) {{ value }} g/mol"]
    clauses: ["its molecular weight should be {{ value }} g/mol"]
  notes:
    all: The molecular weight includes the hydrogens, and uses standard atomic weights.
  margin: 3
  relative_margin: 0.025
  cues: [molecular weight, weight, mass, weigh, weighing, MW, "{{ value }} g/mol"]
examples:
  - why: Ethanol weighs 46.07.
    params: {op: between, value: [46, 47]}
    accept: ["CCO"]
    reject: ["CCC"]
