definition: The number of functional groups of a kind.
category: semantic
answers: [molecule]
params:
  group: carbonyl, hydroxyl, ether, amide, amine, nitrile or ester.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} {{ group }} group(s)", "the number of {{ group }} groups is {{ value }}"]
  subjects:
    group:
      carbonyl: [carbonyl]
      hydroxyl: [hydroxyl, hydroxy, OH]
      ether: [ether]
      amide: [amide]
      amine: [amine, amino]
      nitrile: [nitrile, cyano]
      ester: [ester]
  notes:
    carbonyl: Every C=O is a carbonyl group, also in an amide, ester or acid.
    hydroxyl: Every OH on a carbon is a hydroxyl group.
    ether: An ether is a non-aromatic O between two carbons, neither of which is a carbonyl.
    amide: Each bond from a non-aromatic N to a carbonyl carbon is one amide group.
    amine: >-
      An amine is a neutral, non-aromatic N with only single bonds to carbon or hydrogen, and none to a C=O, C=S or
      C=N carbon.
    nitrile: Every C≡N is a nitrile group.
    ester: Each C(=O)–O–C is one ester group.
  cues: ["{{ group }} group", "{{ group }}"]
examples:
  - why: An ester's oxygen is no ether.
    params: {group: ether, op: "==", value: 1}
    accept: ["COC", "C1CO1"]
    reject: ["COC(C)=O", "CO"]
