definition: The qubits of every SWAP have had the same gates.
category: logical
answers: [design]
statements:
  - >-
    The two qubits of each SWAP have had the same sequence of gate types before it.
examples:
  - why: The second SWAP counts too.
    accept:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: H, qubits: [Q1], time: 2}, {gate: SWAP, qubits: [Q0, Q1],
             time: 3}]}
    reject:
      - {circuit: [{gate: SWAP, qubits: [Q0, Q1], time: 1}, {gate: X, qubits: [Q0], time: 2}, {gate: SWAP, qubits: [
               Q0, Q1], time: 3}]}
