definition: The number of simple cycles of a length.
category: structural
answers: [graph]
params:
  length: Its number of edges.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  noun: true
  phrases: ["it has {{ value }} cycle(s) of length {{ length }}"]
  notes:
    all: A cycle repeats no node, and counts once whatever its start or direction.
  relative_margin: 0.25
  cues:
    - "cycle ... length {{ length }}"
    - "cycle ... length of {{ length }}"
    - "{{ length }} cycle"
    - "length {{ length }} cycle"
    - "{{ length }} node cycle"
    - "{{ length }} edge cycle"
    - "cycle of {{ length }} node"
examples:
  - why: A cycle counts once, wherever it starts.
    params: {length: 4, op: "==", value: 1}
    accept: [{edges: [[0, 1], [1, 2], [2, 3], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
