definition: No CNOT joins qubits with consecutive numbers.
category: logical
answers: [design]
statements:
  - >-
    No CNOT acts on adjacent qubits, such as Q0 and Q1.
examples:
  - why: The order does not matter.
    accept:
      - {circuit: [{gate: CNOT, qubits: [Q0, Q2], time: 1}]}
    reject:
      - {circuit: [{gate: CNOT, qubits: [Q10, Q9], time: 1}]}
