# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a drug-like molecule.
source: zinc
answer: molecule
things: [a drug-like molecule, a drug-like compound, a drug candidate]
voice:
  backgrounds:
    - I need a decoy for a virtual screen, matched to the profile of our best hit.
    - Our lead compound is confidential, so I want a lookalike with the same descriptors to show in a talk.
    - Our docking pipeline crashed on a client's ligand, and all they will tell us is its descriptors.
    - I'm filling a gap in our screening collection, and our diversity analysis gave me the profile to aim for.
    - I'm testing the filters in our compound search, and I need an entry that this query should find.
    - I'm setting my medicinal chemistry class a design puzzle, and I need a model answer.
  uses:
    - a decoy that has to match the profile of our lead
    - a test entry that our search filters should find
    - a stand-in for a confidential ligand with the same descriptors
    - a design puzzle in my medicinal chemistry workshop
    - an assignment in my drug design course
    - a unit test of our descriptor calculator
  verbs: [suggest, propose, design, come up with]
always:
  - {type: heavy_atom_count, ops: ["=="]}
  - {type: atom_count, element: [C, "N", O], ops: ["=="], only_up_to_share: 0.9}
choices:
  - {type: bond_count, bond: [double, triple], ops: ["==", "==", between], only_from: 1, demanding: true}
  - {type: ring_count, ops: ["=="], weight: 2, demanding: true}
  - {type: ring_size_count, size: [5, 6], ops: ["==", "==", between], only_from: 1, demanding: true}
  - {type: aromatic_ring_count, ops: ["==", "==", between], weight: 2, demanding: true}
  - type: functional_group
    group: [carbonyl, amide, nitrile, ester]
    ops: ["==", "==", between]
    only_from: 1
    weight: 2
    demanding: true
  - {type: atom_count, element: ["N", O, F, S, Cl, Br], ops: ["=="], weight: 2}
  - {type: functional_group, group: [hydroxyl, ether, amine], ops: ["==", "==", between], weight: 2}
  - {type: molecular_weight, ops: [between], weight: 3}
fewest_demanding: 1
independent: true
rounded: true
tries: 200
hidden:
  - {type: valence, required: true}
  - {type: qed, op: ">=", value: 0.5}
  - {type: synthetic_accessibility, op: "<=", value: 4.5}
shortcuts: [plain_chain_molecule, plain_ring_molecule]
difficulties:
  medium: {share: 74, constraints: [4, 5]}
  hard: {share: 26, constraints: [6, 6]}
