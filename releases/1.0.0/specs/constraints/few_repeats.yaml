definition: A gate on one qubit is not repeated too often in a row.
category: logical
answers: [design]
params:
  at_most: The highest.
statements:
  - >-
    No qubit has the same one of H, X and Z more than {{ at_most }} times in a row.
examples:
  - why: Twice is allowed.
    params: {at_most: 2}
    accept:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: H, qubits: [Q0], time: 2}]}
    reject:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: H, qubits: [Q0], time: 2}, {gate: H, qubits: [Q0], time: 3}]}
