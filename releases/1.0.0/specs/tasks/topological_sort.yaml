definition: An order of all the nodes in which every edge points forward.
graph: {directed: true}
conventions: >
  A topological order lists every node once, and each node before all the nodes that it points to.
  Any such order will do.
question: What is a topological order of the nodes?
answer: node_sequence
may_be_none: true
solver: kahn
measure: has_topological_order
constraints:
  - {type: covers_all_nodes}
  - {type: no_repeats}
  - {type: edges_point_forward}
draw:
  cases:
    - {shape: acyclic}
examples:
  - directed: true
    nodes: [3]
    edges: [[0, 2], [1, 2]]
    accept: ["[0, 1, 2, 3]", "[3, 1, 0, 2]"]
    reject: ["[0, 1, 2]", "[0, 2, 1, 3]", none]
  - {why: A cycle rules it out., directed: true, edges: [[0, 1], [1, 0]], accept: [none], reject: ["[0, 1]"]}
