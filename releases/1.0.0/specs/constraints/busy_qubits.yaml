definition: Every qubit is in enough gates.
category: structural
answers: [design]
params:
  first: The first id.
  last: The last id.
  at_least: The lowest.
statements:
  - >-
    Each qubit from {{ first }} to {{ last }} is in at least {{ at_least }} gates other than Measure.
examples:
  - why: Measuring does not count.
    params: {first: Q0, last: Q0, at_least: 1}
    accept:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}]}
    reject:
      - {circuit: [{gate: Measure, qubits: [Q0], time: 1}]}
