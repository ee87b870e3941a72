# yaml-language-server: $schema=../../schemas/task.json
definition: A smallest set of nodes that holds an end of every edge.
node_range: {fewest: 10, most: 50, because: no solver would be sure to finish on more}
graph: {directed: false}
conventions: A vertex cover is a set of nodes that holds at least one end of every edge. If several are smallest, any will do.
question: Which nodes form a vertex cover of the smallest size?
answer: node_set
may_be_empty: false
solver: show_cover_search
measure: vertex_cover_number
constraints:
  - {type: covers_all_edges}
  - {type: best_size, optimum: $expected}
shortcuts:
  - cover_in_order
  - cover_by_most_choices
  - cover_by_fewest_choices
  - cover_by_dropping
  - cover_with_swaps
  - cover_among_alike
draw:
  cases: [{shape: hidden_independent_set, defeats: all, defeats_from: 16}]
examples:
  - {edges: [[0, 1], [1, 2], [2, 3]], accept: ["[1, 2]", "[0, 2]"], reject: ["[0, 3]", "[0, 1, 2]"]}
