# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a quantum circuit that keeps to rules on its gates and layers.
brief: >-
  I need a test circuit for a small quantum computer. Could you put one together? It doesn't have to compute anything
  useful. Every qubit starts in state 0, and the gates run in numbered time steps, so gates on different qubits can
  share a step. A measurement counts as a gate.
layout: Write the circuit as a JSON object whose only key is {{ lists }}, a list of the gates.
shortcuts: [nearly_empty_design, gates_in_order, gates_that_cancel, tightest_gates_first]
defeats: all
# In the fixed instance, only the designer reads the last three.
values: {qubits: 10, last_qubit: Q9, depth: 30, groups: 2, swaps: 1, measurements: 1}
lists:
  circuit:
    fields: {gate: text, qubits: list of text, time: integer}
    says:
      fields: >-
        Each gate has the fields {{ fields }}, and no others. For a CNOT, list the control first, as in
        {"gate": "CNOT", "qubits": ["Q0", "Q2"], "time": 1}.
rules:
  - {type: known_qubits, first: Q0, last: $last_qubit, says: "The machine has qubits {{ first }} to {{ last }},"}
  - {type: from_choices, of: circuit, field: gate, choices: [H, X, Z, CNOT, SWAP, Measure], continues: true,
     says: "and the only gates it supports are {{ choices }}."}
  - {type: gate_sizes, continues: true, says: "As usual, CNOT and SWAP act on two qubits and the rest on one."}
  - {type: one_gate_at_a_time, says: "A qubit can only be in one gate per time step,"}
  - type: distinct_values
    of: circuit
    field: time
    at_most: $depth
    only: fixed
    continues: true
    says: >-
      and the whole circuit has to fit in {{ at_most }} steps. There is no minimum number of gates, and it's fine to
      leave qubits unused.
  - {type: distinct_values, of: circuit, field: time, at_most: $depth, only: varied, continues: true,
     says: "and the whole circuit has to fit in {{ at_most }} steps."}
  - type: has_cnots
    pairs: $cnots
    only: varied
    says: "I want to exercise these CNOTs (control→target), so include them all, in any order: {{ pairs }}."
    each: "{{ start }}→{{ end }}"
  - {type: distant_cnots, only: fixed,
     says: "We get crosstalk between qubits with consecutive numbers, such as Q0 and Q1, so never put a CNOT on those."}
  - {type: distant_cnots, only: varied, continues: true,
     says: "If you add others, avoid qubits with consecutive numbers, such as Q0 and Q1, because of crosstalk."}
  - {type: entry_count, of: circuit, field: gate, label: SWAP, at_least: $swaps, only: varied,
     in_words: {one: 1, two: 2, three: 3}, says: "I also need at least {{ at_least }} {{ label }}(s)"}
  - {type: entry_count, of: circuit, field: gate, label: H, at_least: $hadamards, only: varied, continues: true,
     in_words: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9},
     says: "and at least {{ at_least }} {{ label }} gate(s)."}
  - {type: busy_qubits, first: Q0, last: $last_qubit, at_least: $gates_a_qubit, only: varied, continues: true,
     in_words: {four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9},
     says: "Every qubit from {{ first }} to {{ last }} should go through at least {{ at_least }} gate(s), not counting
       measurements."}
  - type: matched_swaps
    says: >-
      Only swap two qubits if they have been through the same kinds of gate in the same order so far, or through none
      yet. It doesn't matter which end of a CNOT they were on.
  - {type: few_repeats, at_most: 2, in_words: {twice: 2},
     says: "Don't apply the same H, X or Z gate to a qubit more than {{ at_most }} in a row."}
  - {type: measured_last,
     says: "Once a qubit has been measured, leave it alone: no more gates, and no second measurement."}
  - {type: measured_once, said_above: true}
  - {type: entry_count, of: circuit, field: gate, label: Measure, at_most: $measurements, only: varied,
     in_words: {one: 1, two: 2}, says: "Readout is slow, so I can only afford {{ at_most }} {{ label }} gate(s)."}
  - {type: ends_measured_or_zero, continues: true,
     says: "Any qubit you don't measure has to end up in state 0 with certainty."}
minimize:
  gate_count:
    of: circuit
    says: I'd rather have fewer gates than more, but any circuit that follows the rules will do.
designer: quantum_in_full_layers
sizes:
  easy: {qubits: [14, 16, 2], groups: [2, 2], depth: [5, 6], swaps: [1, 1], measurements: [1, 1]}
  medium: {qubits: [20, 24, 2], groups: [4, 4], depth: [5, 5], swaps: [1, 2], measurements: [1, 1]}
  hard: {qubits: [26, 28, 2], groups: [4, 4], depth: [5, 6], swaps: [2, 3], measurements: [1, 2]}
