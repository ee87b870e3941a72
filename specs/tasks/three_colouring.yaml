# yaml-language-server: $schema=../../schemas/task.json
definition: A colouring with at most three colours, in which no edge joins two nodes of one colour.
graph: {directed: false}
conventions: >
  A colouring gives each node one colour, so that no edge joins two nodes of the same colour.
  Give one group for each colour, with its nodes. If there are several such colourings, any will do.
question: What is a colouring with at most three colours?
answer: node_groups
may_be_none: true
solver: find_three_colouring
measure: has_three_colouring
constraints:
  - {type: groups_each_node_once}
  - {type: groups_hold_no_edge}
  - {type: at_most_groups, count: 3}
shortcuts: [colour_by_degree_with_restarts, colour_by_saturation_with_restarts]
blueprints:
  growing:
    function: planted_colouring
    options: {colours: 3, degree: 5.2}
    planted: true
    shortcuts: [colour_by_degree_with_restarts, colour_by_saturation_with_restarts]
    answer_bytes_per_node: 8
examples:
  - edges: [[0, 1], [1, 2], [2, 3]]
    accept: ["[[0, 2], [1, 3]]", "[[0, 3], [1], [2]]", "{0: red, 1: blue, 2: red, 3: green}"]
    reject: ["[[0, 1], [2], [3]]", "[[0], [1], [2], [3]]", "[[0, 2], [1]]", none]
  - why: A ring of five needs three colours, and its hub a fourth.
    edges: [[0, 1], [1, 2], [2, 3], [3, 4], [0, 4], [0, 5], [1, 5], [2, 5], [3, 5], [4, 5]]
    accept: [none]
    reject: ["[[0, 2], [1, 3], [4], [5]]", "[[0, 2, 4], [1, 3], [5]]"]
