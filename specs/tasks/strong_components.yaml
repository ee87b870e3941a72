# yaml-language-server: $schema=../../schemas/task.json
definition: The largest sets of nodes in which each reaches every other.
graph: {directed: true}
conventions: >
  Two nodes are in one strongly connected component if each can be reached from the other. Every node is in exactly one
  component, so a node that is on no cycle is a component by itself.
question: What are the strongly connected components?
answer: node_groups
solver: show_components_by_reach
measure: strong_components
draw:
  cases: [{shape: strong_clusters, density: [0.3, 0.5]}]
examples:
  - {directed: true, edges: [[0, 1], [1, 0], [1, 2]], accept: ["[[2], [1, 0]]"], reject: ["[[0, 1]]", "[[0, 1, 2]]"]}
