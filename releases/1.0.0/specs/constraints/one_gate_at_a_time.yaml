definition: The gates of a layer have different qubits, so the circuit is a DAG.
category: structural
answers: [design]
statements:
  - >-
    No two gates act on the same qubit at the same time, so the circuit is a directed acyclic graph.
examples:
  - why: Both are at time 1.
    accept:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: X, qubits: [Q0], time: 2}]}
    reject:
      - {circuit: [{gate: H, qubits: [Q0], time: 1}, {gate: X, qubits: [Q0], time: 1}]}
