definition: The total weight of a minimum spanning tree. The graph must be connected.
graph: {directed: false, weighted: true}
question: What is the total weight of a minimum spanning tree of the graph?
answer: integer
solver: kruskal
measure: mst_weight
draw:
  cases:
    - {shape: connected}
examples:
  - {edges: [[0, 1, 1], [1, 2, 2], [0, 2, 2], [2, 3, 9]], accept: ["12"], reject: ["5", "14", "3"]}
