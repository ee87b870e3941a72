definition: Whether RDKit accepts every valence and aromatic ring, and no atom is a radical, a metal or a noble gas.
category: domain
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: Carbon has four bonds.
    params: {op: "==", value: true}
    accept: ["CC(C)(C)C", "C[NH3+]"]
    reject: ["CC(C)(C)(C)C", "c1cccc1", "[CH3]", "CC[U][U]"]
