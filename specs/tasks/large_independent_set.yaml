# yaml-language-server: $schema=../../schemas/task.json
definition: A set of at least a given number of nodes, of which no two are joined.
graph: {directed: false}
args:
  size: {type: integer, default: 3, range: [1, 1000000]}
conventions: In an independent set, no edge joins two of the nodes. Any such set that is large enough will do.
question: Which nodes form an independent set of at least {{ size }} nodes?
answer: node_set
may_be_none: true
may_be_empty: false
solver: find_large_independent_set
measure: has_large_independent_set
constraints:
  - {type: is_independent}
  - {type: at_least_nodes, count: $size}
shortcuts: [first_fit_set_from_every_start, first_fit_set_with_restarts, least_degree_first_with_restarts]
blueprints:
  growing:
    function: planted_independent_set
    planted: true
    shortcuts: [first_fit_set_from_every_start, first_fit_set_with_restarts, least_degree_first_with_restarts]
    answer_bytes_per_node: 2.2
examples:
  - edges: [[0, 1], [1, 2], [2, 3], [3, 4]]
    args: {size: 2}
    accept: ["[1, 3]", "[4, 0, 2]"]
    reject: ["[1]", "[1, 1]", "[0, 1, 3]", "[0, 9]", none]
  - why: A ring of five has no three nodes that are all apart.
    edges: [[0, 1], [1, 2], [2, 3], [3, 4], [0, 4]]
    args: {size: 3}
    accept: [none]
    reject: ["[0, 2]", "[0, 2, 4]"]
