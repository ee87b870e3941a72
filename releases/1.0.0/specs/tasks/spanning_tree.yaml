definition: The edges of a spanning tree of least total weight.
graph: {directed: false, weighted: true}
conventions: A spanning tree joins all the nodes, and has no cycle. If several are lightest, any will do.
question: Which edges form a spanning tree of the least total weight?
answer: pairs
may_be_none: true
solver: lightest_tree
measure: tree_weight
constraints:
  - {type: pairs_are_edges}
  - {type: is_spanning_tree}
  - {type: least_total_weight, optimum: $expected}
draw:
  cases: [{shape: connected}]
examples:
  - {edges: [[0, 1, 1], [1, 2, 1], [0, 2, 5]], accept: ["[(1, 0), (1, 2)]"], reject: ["[(0, 1), (0, 2)]", "[(0, 1), (1, 0)]"]}
