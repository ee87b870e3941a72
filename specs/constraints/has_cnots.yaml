# yaml-language-server: $schema=../../schemas/constraint.json
definition: The circuit has a CNOT on each of some pairs of qubits.
category: structural
answers: [design]
params:
  pairs: The control and the target of each.
statements:
  - >-
    The circuit has a CNOT on each of these pairs, with the control first: {{ pairs }}.
examples:
  - why: The control and the target may not change places, and no other gate will do.
    params: {pairs: [[Q0, Q2]]}
    accept:
      - {circuit: [{gate: CNOT, qubits: [Q0, Q2], time: 1}]}
    reject:
      - {circuit: [{gate: CNOT, qubits: [Q2, Q0], time: 1}]}
      - {circuit: [{gate: SWAP, qubits: [Q0, Q2], time: 1}]}
