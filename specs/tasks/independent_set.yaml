# yaml-language-server: $schema=../../schemas/task.json
definition: A largest set of nodes of which no two are joined.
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
draw:
  cases:
    - {share: 4, shape: connected, unless: [greedy_finds_independent_set]}
    - {share: 1, shape: connected}
examples:
  - {edges: [[0, 1], [1, 2], [2, 3]], accept: ["[0, 2]", "[3, 0]"], reject: ["[1]", "[0, 1]", "[0, 9]"]}
