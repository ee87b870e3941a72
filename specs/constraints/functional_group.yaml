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
      Every C=O whose two atoms are uncharged counts as a carbonyl group, even in an amide, ester or acid, unless its
      carbon has a second double bond.
    hydroxyl: >-
      Every uncharged OH with a single bond to a carbon counts as a hydroxyl group, even in a phenol or an acid. That
      carbon may be charged.
    ether: >-
      An ether group is an uncharged, non-aromatic O with single bonds to two carbons, neither of which has a double
      bond to an O. Those carbons may be charged.
    amide: >-
      Each single bond from a non-aromatic N with three neighbours (hydrogens included) to the non-aromatic carbon of a
      C=O is one amide group, so urea has two. That C and O must be uncharged, and the N need not be.
    amine: >-
      An amine group is an uncharged, non-aromatic N with three single bonds, all to carbon or hydrogen, at least one to
      carbon, and none to an uncharged, non-aromatic C=O, C=S or C=N carbon.
    nitrile: Every C≡N whose two atoms are uncharged counts as a nitrile group.
    ester: >-
      Each C(=O)–O–C whose C=O carbon and middle O are non-aromatic is one ester group, even in a lactone or carbamate.
      The C=O carbon and both O atoms must be uncharged.
  cues: ["{{ group }} group", "{{ group }}"]
examples:
  - why: An ester's oxygen is no ether.
    params: {group: ether, op: "==", value: 1}
    accept: ["COC", "C1CO1"]
    reject: ["COC(C)=O", "CO"]
