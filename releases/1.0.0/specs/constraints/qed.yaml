definition: The quantitative estimate of drug-likeness (Bickerton et al., 2012), from 0 to 1.
category: domain
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: Aspirin is drug-like, and methane is not.
    params: {op: ">=", value: 0.5}
    accept: ["CC(=O)Oc1ccccc1C(=O)O"]
    reject: ["C"]
