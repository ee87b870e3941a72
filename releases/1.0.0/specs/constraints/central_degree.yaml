definition: The degree of the node with the least total distance to the others. Of several, the largest.
category: semantic
answers: [graph]
params:
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
wording:
  quantity: count
  phrases:
    - "the degree of its central {{ node }} is {{ value }}"
    - "its central {{ node }} has a degree of {{ value }}"
  notes:
    all: The central node has the least total distance to the others. Of several, the one of largest degree counts.
  relative_margin: 0.15
  cues: [central node, center node, centre node, hub, central, node ... center, node ... centre]
examples:
  - why: The centre of a star is its hub.
    params: {op: "==", value: 3}
    accept: [{edges: [[0, 1], [0, 2], [0, 3]]}]
    reject: [{edges: [[0, 1], [1, 2], [2, 3]]}, {edges: [[0, 1], [2, 3]]}]
