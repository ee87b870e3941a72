# yaml-language-server: $schema=../../schemas/task.json
definition: A largest set of nodes of which no two are joined.
node_range: {fewest: 10, most: 50, because: no solver would be sure to finish on more}
graph: {directed: false}
conventions: In an independent set, no edge joins two of the nodes. If several are largest, any will do.
question: Which nodes form an independent set of the largest size?
answer: node_set
may_be_empty: false
solver: show_independent_set_search
measure: independence_number
constraints:
  - {type: is_independent}
  - {type: best_size, optimum: $expected}
shortcuts:
  - independent_set_in_order
  - independent_set_by_most_choices
  - independent_set_by_fewest_choices
  - independent_set_by_dropping
  - independent_set_with_swaps
  - independent_set_among_alike
draw:
  cases: [{shape: hidden_independent_set, defeats: all, defeats_from: 16}]
examples:
  - {edges: [[0, 1], [1, 2], [2, 3]], accept: ["[0, 2]", "[3, 0]"], reject: ["[1]", "[0, 1]", "[0, 9]"]}
