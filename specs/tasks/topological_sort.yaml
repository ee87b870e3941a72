# yaml-language-server: $schema=../../schemas/task.json
definition: An order of all the nodes in which every edge points forward.
node_range: {most: 5000}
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
shortcuts:
  - sort_by_edges_in
  - sort_by_edges_in_less_out
  - sort_by_two_edges_in_less_out
  - spread_from_the_sources
  - spread_back_from_the_sinks
  - sort_by_last_edge_in
  - sort_by_first_edge_out
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: waisted_acyclic, defeats: all, defeats_from: 8}
    - {share: 1, shape: acyclic}
blueprints:
  growing:
    function: hidden_order
    shuffled_edges: true
    shortcuts:
      - sort_by_edges_in
      - sort_by_edges_in_less_out
      - sort_by_two_edges_in_less_out
      - spread_from_the_sources
      - spread_back_from_the_sinks
      - sort_by_last_edge_in
      - sort_by_first_edge_out
    answer_bytes_per_node: 7
examples:
  - directed: true
    nodes: [3]
    edges: [[0, 2], [1, 2]]
    accept: ["[0, 1, 2, 3]", "[3, 1, 0, 2]"]
    reject: ["[0, 1, 2]", "[0, 2, 1, 3]", none]
  - {why: A cycle rules it out., directed: true, edges: [[0, 1], [1, 0]], accept: [none], reject: ["[0, 1]"]}
