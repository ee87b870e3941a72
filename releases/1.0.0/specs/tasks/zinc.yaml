kind: generation
definition: Make a drug-like molecule.
source: zinc
answer: molecule
things: [a drug-like molecule, a candidate drug]
always:
  - {type: heavy_atom_count, ops: ["=="]}
  - {type: atom_count, element: [C, "N", O], ops: ["=="]}
choices:
  - {type: atom_count, element: ["N", O, F, S, Cl, Br], weight: 2}
  - {type: element_ratio, element: [C, "N", O]}
  - {type: bond_count, bond: single, weight: 2}
  - {type: bond_count, bond: [double, triple]}
  - {type: ring_count, weight: 2}
  - {type: rings_of_size, size: [5, 6]}
  - {type: aromatic_ring_count, weight: 2}
  - {type: functional_group, group: [carbonyl, hydroxyl, ether, amide, amine, nitrile, ester], weight: 2}
  - {type: molecular_weight, ops: [between]}
hidden:
  - {type: valence, required: true}
  - {type: qed, op: ">=", value: 0.5}
  - {type: synthetic_accessibility, op: "<=", value: 4.5}
difficulties:
  medium: {share: 74, constraints: [4, 5]}
  hard: {share: 26, constraints: [6, 6]}
