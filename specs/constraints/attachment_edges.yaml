# yaml-language-server: $schema=../../schemas/constraint.json
definition: >-
  The m of a Barabási–Albert graph: the least m such that nodes can arrive in an order in which none brings more
  than m edges.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases:
    - "its attachment parameter m is {{ value }}"
    - "each new {{ node }} attaches with {{ value }} {{ edge }}(s)"
  prose:
    early: true
    having: ["an attachment parameter (of) {{ value }}"]
    clauses: ["each new {{ node }} should attach with {{ value }} {{ edge }}(s)"]
    topic: degrees
  notes:
    all: >-
      The attachment parameter m is the number of edges that each new node brings. It is measured as the smallest m for
      which the graph can be built one node at a time, with no node bringing more than m edges.
  cues:
    - "{{ value }} edge ... every new node"
    - "{{ value }} edge linked every new node"
    - attachment parameter
    - attachment
    - m
    - "new ... {{ value }} edge"
    - "new ... {{ value }} existing node"
    - "{{ value }} edge ... new node"
    - "arriving ... {{ value }} edge"
    - "added ... {{ value }} edge"
    - "newcomer ... {{ value }} edge"
    - "incoming ... {{ value }} edge"
examples:
  - why: A tree grows by one edge a node.
    params: {op: "==", value: 1}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [0, 2], [2, 3]]}]
