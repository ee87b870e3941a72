definition: No qubit is measured twice.
category: logical
answers: [design]
statements:
  - >-
    No qubit is measured more than once.
examples:
  - why: Q0 is measured twice.
    accept:
      - {circuit: [{gate: Measure, qubits: [Q0], time: 1}]}
    reject:
      - {circuit: [{gate: Measure, qubits: [Q0], time: 1}, {gate: Measure, qubits: [Q0], time: 2}]}
