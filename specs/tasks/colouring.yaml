# yaml-language-server: $schema=../../schemas/task.json
definition: A colouring with the fewest colours, in which no edge joins two nodes of one colour.
node_range: {most: 40, because: no solver would be sure to finish on more}
graph: {directed: false}
conventions: >
  A colouring gives each node one colour, so that no edge joins two nodes of the same colour.
  Give one group for each colour, with its nodes. If several colourings have the fewest colours, any will do.
question: What is a colouring with the fewest colours?
answer: node_groups
solver: show_colouring_search
measure: chromatic_number_by_merging
constraints:
  - {type: groups_each_node_once}
  - {type: groups_hold_no_edge}
  - {type: best_size, optimum: $expected}
shortcuts:
  - colour_by_triangles
  - colour_in_order
  - colour_one_group_at_a_time
  - colour_by_saturation
draw:
  cases: [{shape: tied_colours, defeats: all, defeats_from: 14}]
examples:
  - edges: [[0, 1], [1, 2], [2, 3]]
    accept: ["[[0, 2], [1, 3]]", "{0: red, 1: blue, 2: red, 3: blue}"]
    reject: ["[[0, 1], [2, 3]]", "[[0, 2], [1], [3]]", "[[0, 2], [1]]"]
