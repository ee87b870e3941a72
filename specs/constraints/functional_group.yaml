# yaml-language-server: $schema=../../schemas/constraint.json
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
  prose:
    having: ["{{ value }} {{ group }} group(s)"]
    topic: groups
  notes:
    carbonyl: >-
      Every C=O counts as a carbonyl group, even in an amide, ester or acid, unless its carbon has a second double bond.
    hydroxyl: Every OH on a carbon counts as a hydroxyl group, even in a phenol or an acid.
    ether: An ether group is a non-aromatic O between two carbons, neither of which is a carbonyl carbon.
    amide: >-
      Each single bond from a non-aromatic N with three neighbours (hydrogens included) to a non-aromatic carbonyl
      carbon is one amide group, so urea has two.
    amine: >-
      An amine group is a neutral, non-aromatic N with three single bonds, all to carbon or hydrogen, at least one to
      carbon, and none to a non-aromatic C=O, C=S or C=N carbon.
    nitrile: Every C≡N whose N has no other bond counts as a nitrile group.
    ester: >-
      Each C(=O)–O–C whose C=O carbon and middle O are non-aromatic is one ester group, even in a lactone or carbamate.
  cues: ["{{ group }} group", "{{ group }}"]
examples:
  - why: An ester's oxygen is no ether.
    params: {group: ether, op: "==", value: 1}
    accept: ["COC", "C1CO1"]
    reject: ["COC(C)=O", "CO"]
