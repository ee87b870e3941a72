# yaml-language-server: $schema=../../schemas/task.json
definition: A colouring with the fewest colours, in which no edge joins two nodes of one colour.
graph: {directed: false}
conventions: >
  A colouring gives each node one colour, so that no edge joins two nodes of the same colour.
  Give one group for each colour, with its nodes.
question: What is a colouring with the fewest colours?
answer: node_groups
solver: show_colouring_search
measure: chromatic_number
constraints:
  - {type: groups_each_node_once}
  - {type: groups_hold_no_edge}
  - {type: best_size, optimum: $expected}
draw:
  cases:
    - {share: 4, shape: connected, scale: 0.7, unless: [greedy_finds_colouring]}
    - {share: 1, shape: connected, scale: 0.7}
examples:
  - edges: [[0, 1], [1, 2], [2, 3]]
    accept: ["[[0, 2], [1, 3]]", "{0: red, 1: blue, 2: red, 3: blue}"]
    reject: ["[[0, 1], [2, 3]]", "[[0, 2], [1], [3]]", "[[0, 2], [1]]"]
