# yaml-language-server: $schema=../../schemas/task.json
definition: The edges of a spanning tree of least total weight.
node_range: {most: 5000}
graph: {directed: false, weighted: true}
conventions: >
  A spanning tree is a set of the graph's edges that connects all the nodes, and has no cycle. Write each edge as its two
  ends, without its weight. If several trees are lightest, any will do.
question: Which edges form a spanning tree of the least total weight?
answer: pairs
may_be_none: true
solver: lightest_tree
measure: tree_weight
constraints:
  - {type: pairs_are_edges}
  - {type: is_spanning_tree}
  - {type: least_total_weight, optimum: $expected}
shortcuts:
  - tree_of_lightest_edges
  - tree_of_each_nodes_lightest
  - tree_without_short_cycles
  - tree_of_shortest_paths
draw:
  cases: [{shape: connected, defeats: all}]
examples:
  - {edges: [[0, 1, 1], [1, 2, 1], [0, 2, 5]], accept: ["[(1, 0), (1, 2)]"], reject: ["[(0, 1), (0, 2)]", "[(0, 1), (1, 0)]"]}
