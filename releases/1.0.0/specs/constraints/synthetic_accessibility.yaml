definition: The score of Ertl and Schuffenhauer (2009), from 1 (easy) to 10.
category: domain
answers: [molecule]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
examples:
  - why: A strained cage of heteroatoms is hard to make.
    params: {op: "<=", value: 4.5}
    accept: ["CC(=O)Oc1ccccc1C(=O)O"]
    reject: ["N12OC3C1C1N3C21"]
