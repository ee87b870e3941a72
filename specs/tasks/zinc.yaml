# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a drug-like molecule.
source: zinc
answer: molecule
things: [a drug-like molecule, a drug-like compound, a drug candidate]
voice:
  backgrounds:
    - We're assembling a library for virtual screening.
    - I'm a medicinal chemist looking for fresh ideas.
    - Our docking pipeline needs some new ligands to try.
    - I'm filling gaps in our screening collection.
    - We're at the start of a hit-finding campaign.
    - I'm preparing a case study for a medicinal chemistry class.
  uses:
    - a virtual screen
    - our compound library
    - a docking study
    - a medicinal chemistry workshop
    - an early drug discovery project
    - testing our ADMET models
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
