# yaml-language-server: $schema=../../schemas/task.json
definition: A largest set of nodes of which every two are joined.
node_range: {fewest: 10, most: 60, because: no solver would be sure to finish on more}
graph: {directed: false}
conventions: A clique is a set of nodes of which every two are joined by an edge. If several are largest, any will do.
question: Which nodes form a clique of the largest size?
answer: node_set
may_be_empty: false
solver: show_clique_search
measure: clique_number
constraints:
  - {type: is_clique}
  - {type: best_size, optimum: $expected}
shortcuts:
  - clique_in_order
  - clique_by_most_choices
  - clique_by_fewest_choices
  - clique_by_dropping
  - clique_with_swaps
  - clique_among_alike
draw:
  cases: [{shape: hidden_clique, density: [1.5, 2.3], defeats: all, defeats_from: 16}]
examples:
  - {edges: [[0, 1], [1, 2], [0, 2], [2, 3]], accept: ["[2, 0, 1]"], reject: ["[2, 3]", "[1, 2, 3]", "[0, 1, 2, 3]"]}
