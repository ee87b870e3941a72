kind: design
definition: Design a quantum circuit that keeps to rules on its gates and layers.
brief: Design a quantum circuit, in which every qubit starts in the state 0.
values: {qubits: 10, last_qubit: Q9, depth: 30, swaps: 1, cnots: 3, gates_a_qubit: 2, unmeasured: 1}
lists:
  circuit:
    fields:
      gate: text
      qubits: {type: list of text, meaning: "what the gate acts on, with the control of a CNOT first"}
      time: {type: integer, meaning: "the layer of the gate, which gives the order of the gates"}
rules:
  - {type: from_choices, of: circuit, field: gate, choices: [H, X, Z, CNOT, SWAP, Measure]}
  - {type: known_qubits, first: Q0, last: $last_qubit}
  - {type: gate_sizes}
  - {type: one_gate_at_a_time}
  - {type: distinct_values, of: circuit, field: time, at_most: $depth}
  - {type: distant_cnots}
  - {type: matched_swaps}
  - {type: measured_once}
  - {type: measured_last}
  - {type: few_repeats, at_most: 2}
  - {type: ends_measured_or_zero}
  - {type: busy_qubits, first: Q0, last: $last_qubit, at_least: $gates_a_qubit, only: varied}
  - {type: entry_count, of: circuit, field: gate, label: CNOT, at_least: $cnots, only: varied}
  - {type: entry_count, of: circuit, field: gate, label: SWAP, at_least: $swaps, only: varied}
  - {type: entry_count, of: circuit, field: gate, label: H, at_least: $hadamards, only: varied}
  - {type: entry_count, of: circuit, field: gate, label: Measure, at_most: $measurements, only: varied}
minimize:
  gate_count: {of: circuit}
designer: quantum
sizes:
  easy: {qubits: [5, 8], swaps: [1, 2], cnots: [1, 5], gates_a_qubit: [2, 3], unmeasured: [0, 1]}
  medium: {qubits: [9, 12], swaps: [1, 3], cnots: [4, 9], gates_a_qubit: [2, 4], unmeasured: [1, 3]}
  hard: {qubits: [13, 16], swaps: [3, 5], cnots: [8, 14], gates_a_qubit: [3, 5], unmeasured: [2, 5]}
