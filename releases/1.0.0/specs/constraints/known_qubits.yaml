definition: The gates of `circuit` act on qubits of a range.
category: attribute
answers: [design]
params:
  first: The first id.
  last: The last id.
statements:
  - >-
    The qubits are {{ first }} to {{ last }}.
examples:
  - why: There is no Q2.
    params: {first: Q0, last: Q1}
    accept:
      - {circuit: [{gate: H, qubits: [Q1], time: 1}]}
    reject:
      - {circuit: [{gate: H, qubits: [Q2], time: 1}]}
