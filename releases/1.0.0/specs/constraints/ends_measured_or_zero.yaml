definition: Each qubit is measured, or is certain to end in the state 0.
category: logical
answers: [design]
statements:
  - >-
    Every qubit is either measured, or is certain to end in the state 0.
examples:
  - why: H, Z and H flip a qubit.
    accept:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: X, qubits: [Q0], time: 2}, {gate: H, qubits: [Q0], time: 3}]}
    reject:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: Z, qubits: [Q0], time: 2}, {gate: H, qubits: [Q0], time: 3}]}
      - {circuit: [{gate: H, qubits: [Q0], time: 1}]}
