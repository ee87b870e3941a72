# yaml-language-server: $schema=../../schemas/task.json
definition: The edges that are on no cycle.
graph: {directed: false}
conventions: A bridge is an edge whose removal leaves no path between its ends.
question: Which edges are bridges?
answer: edge_list
solver: show_bridges_by_cycles
measure: bridges
draw:
  cases: [{shape: bridged_clusters, density: [0.3, 0.5], at_least: 1}]
examples:
  - {edges: [[0, 1], [1, 2], [0, 2], [2, 3]], accept: ["[(3, 2)]"], reject: ["[]", "[(2, 3), (0, 1)]"]}
