# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a quantum circuit that keeps to rules on its gates and layers.
brief: >-
  I need a test circuit for a small quantum computer. Could you put one together? It does not have to compute anything
  useful. Every qubit starts in the state 0, and the gates run in numbered time steps, so gates on different qubits can
  share a step. A measurement counts as a gate.
layout: Write the circuit as a JSON object whose only key is {{ lists }}, a list of the gates.
shortcuts: [nearly_empty_design, gates_in_order]
defeats: all
# In the fixed instance, only the designer reads the last three.
values: {qubits: 10, last_qubit: Q9, depth: 30, swaps: 1, cnot_layers: 1, unmeasured: 1}
lists:
  circuit:
    fields: {gate: text, qubits: list of text, time: integer}
    says:
      fields: >-
        Each gate has the fields {{ fields }}, and no others. For a CNOT, list the control first, as in
        {"gate": "CNOT", "qubits": ["Q0", "Q2"], "time": 1}.
rules:
  - {type: known_qubits, first: Q0, last: $last_qubit, says: "The machine has the qubits {{ first }} to {{ last }},"}
  - {type: from_choices, of: circuit, field: gate, choices: [H, X, Z, CNOT, SWAP, Measure], continues: true,
     says: "and the only gates it knows are {{ choices }}."}
  - {type: gate_sizes, continues: true, says: "CNOT and SWAP act on two different qubits, and the rest on one."}
  - {type: one_gate_at_a_time, says: "A qubit takes part in at most one gate per time step,"}
  - {type: distinct_values, of: circuit, field: time, at_most: $depth, continues: true,
     says: "and the whole circuit may use at most {{ at_most }} time steps."}
  - {type: distant_cnots, says: "Never apply a CNOT to two qubits with consecutive numbers, such as Q0 and Q1."}
  - type: has_cnots
    pairs: $cnots
    only: varied
    says: "These CNOTs must all appear, in any order you like, each from its control to its target: {{ pairs }}."
    each: "{{ start }} to {{ end }}"
  - type: matched_swaps
    says: >-
      Two qubits may be swapped only if they have so far been through the same kinds of gate in the same order, or
      through none at all. For this, it does not matter whether a qubit was the control or the target of a CNOT.
  - {type: few_repeats, at_most: 2,
     says: "Do not apply the same H, X or Z gate to a qubit more than {{ at_most }} times in a row."}
  - {type: measured_once, says: "No qubit is measured twice,"}
  - {type: measured_last, continues: true, says: "and once a qubit has been measured, no other gate touches it."}
  - {type: ends_measured_or_zero, says: "Any qubit that is not measured must be certain to end in the state 0."}
  - {type: entry_count, of: circuit, field: gate, label: Measure, at_most: $measurements, only: varied,
     continues: true, says: "I can afford at most {{ at_most }} {{ label }} gate(s)."}
  - {type: busy_qubits, first: Q0, last: $last_qubit, at_least: $gates_a_qubit, only: varied,
     says: "Each of {{ first }} to {{ last }} takes part in at least {{ at_least }} gate(s), not counting measurements."}
  - {type: entry_count, of: circuit, field: gate, label: SWAP, at_least: $swaps, only: varied,
     says: "Include at least {{ at_least }} {{ label }} gate(s)"}
  - {type: entry_count, of: circuit, field: gate, label: H, at_least: $hadamards, only: varied, continues: true,
     says: "and at least {{ at_least }} {{ label }} gate(s)."}
minimize:
  gate_count: {of: circuit, says: "Fewer gates are better, but that is a preference and not a requirement."}
designer: quantum_in_full_layers
sizes:
  easy: {qubits: [8, 9], swaps: [1, 2], cnot_layers: [4, 4], unmeasured: [0, 1]}
  medium: {qubits: [10, 12], swaps: [1, 2], cnot_layers: [4, 5], unmeasured: [1, 3]}
  hard: {qubits: [13, 16], swaps: [2, 3], cnot_layers: [5, 6], unmeasured: [2, 5]}
