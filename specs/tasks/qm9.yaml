# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a small organic molecule.
source: qm9
answer: molecule
things: [a small organic molecule, an organic compound, an organic molecule]
voice:
  backgrounds:
    - I'm writing a test for our descriptor code, and I want an input whose expected output I know in advance.
    - I'm writing an exam question where the students work out a structure from clues, and I need a model answer.
    - Our DFT benchmark has a gap, and I've worked out the profile of what is missing.
    - We found an unknown impurity in a sample, and I'm collecting candidates that fit what the spectra tell us.
    - Our property predictor does badly on a particular kind of input, and I want a fresh example to try it on.
    - I'm stuck on a structure elucidation puzzle, and any answer that fits the clues would help.
  uses:
    - an assignment in my computational chemistry course
    - a quiz where students guess the structure from clues
    - a spectroscopy exercise whose clues are already written
    - a unit test of our descriptor code
    - a shortlist of candidates for an unknown impurity
    - a structure puzzle in our lab course
  verbs: [suggest, propose, design, come up with]
  prose:
    ring_count:
      having: ["{{ value }} ring(s)"]
always:
  - {type: heavy_atom_count, ops: ["=="]}
  - {type: atom_count, element: [C, "N", O], ops: ["=="], only_up_to_share: 0.9}
choices:
  - {type: bond_count, bond: [double, triple], ops: ["==", "==", between], only_from: 1, weight: 2, demanding: true}
  - {type: ring_size_count, size: [3, 4, 5, 6], ops: ["=="], only_from: 1, demanding: true}
  - {type: aromatic_ring_count, ops: ["=="]}
  - type: functional_group
    group: [carbonyl, amide, nitrile, ester]
    ops: ["==", "==", between]
    only_from: 1
    weight: 2
    demanding: true
  - {type: atom_count, element: [C, "N", O, F], ops: ["=="], only_up_to_share: 0.9, weight: 2}
  - {type: ring_count, ops: ["=="], weight: 2}
  - {type: functional_group, group: [hydroxyl, ether, amine], ops: ["==", "==", between], weight: 2}
  - {type: bond_count, bond: single, ops: ["==", between, between]}
  - {type: molecular_weight, ops: [between], rounded: false, weight: 3}
fewest_demanding: 1
at_most_one_of:
  - [ring_count, ring_size_count]
  - [ring_count, aromatic_ring_count]
independent: true
rounded: true
tries: 200
hidden:
  - {type: valence, required: true}
  - {type: synthetic_accessibility, op: "<=", value: 4.5}
shortcuts: [plain_chain_molecule, plain_ring_molecule]
difficulties:
  medium: {share: 76, constraints: [4, 5]}
  hard: {share: 24, constraints: [6, 6]}
