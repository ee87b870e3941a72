definition: Nothing follows a measurement on its qubit.
category: logical
answers: [design]
statements:
  - >-
    No gate acts on a qubit after it is measured.
examples:
  - why: Other qubits go on.
    accept:
      - {circuit: [{gate: Measure, qubits: [Q0], time: 1}, {gate: H, qubits: [Q1], time: 2}]}
    reject:
      - {circuit: [{gate: Measure, qubits: [Q0], time: 1}, {gate: H, qubits: [Q0], time: 2}]}
