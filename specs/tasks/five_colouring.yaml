# yaml-language-server: $schema=../../schemas/task.json
definition: A colouring with at most five colours, in which no edge joins two nodes of one colour.
extends: three_colouring
question: What is a colouring with at most five colours?
solver: find_five_colouring
measure: has_five_colouring
constraints:
  - {type: groups_each_node_once}
  - {type: groups_hold_no_edge}
  - {type: at_most_groups, count: 5}
blueprints:
  growing:
    function: planted_colouring
    options: {colours: 5, degree: 13.5, short_cycles: true}
    planted: true
    shortcuts: [colour_by_degree_with_restarts, colour_by_saturation_with_restarts]
    answer_bytes_per_node: 8
examples:
  - edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]
    accept: ["[[0, 2, 4], [1, 3, 5]]", "[[0, 5], [1], [2], [3], [4]]"]
    reject: ["[[0, 1], [2], [3], [4], [5]]", "[[0], [1], [2], [3], [4], [5]]", none]
  - why: Six nodes that are all joined need six colours.
    edges:
      [[0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [1, 2], [1, 3], [1, 4], [1, 5], [2, 3], [2, 4], [2, 5], [3, 4], [3, 5], [4, 5]]
    accept: [none]
    reject: ["[[0], [1], [2], [3], [4], [5]]"]
