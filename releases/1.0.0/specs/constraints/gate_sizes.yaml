definition: Each gate has the right number of qubits.
category: attribute
answers: [design]
statements:
  - >-
    CNOT and SWAP act on two different qubits, and every other gate on one.
examples:
  - why: A qubit cannot control itself.
    accept:
      - {circuit: [{gate: CNOT, qubits: [Q0, Q2], time: 1}]}
    reject:
      - {circuit: [{gate: CNOT, qubits: [Q0, Q0], time: 1}]}
      - {circuit: [{gate: H, qubits: [Q0, Q1], time: 1}]}
