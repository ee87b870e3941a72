# yaml-language-server: $schema=../../schemas/task.json
definition: The total weight of a minimum spanning tree. The graph must be connected.
node_range: {most: 5000}
graph: {directed: false, weighted: true}
conventions: >
  A spanning tree is a set of edges that connects all the nodes and has no cycle. A minimum one has the least total
  weight.
question: What is the total weight of a minimum spanning tree of the graph?
answer: integer
solver: kruskal
measure: mst_weight
shortcuts:
  - lightest_edges
  - lightest_edge_of_each_node
  - lightest_edges_without_triangles
  - nearest_neighbor_walk
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: light_clusters, defeats: all, defeats_from: 8}
    - {share: 1, shape: connected}
blueprints:
  growing:
    function: nested_clusters
    shortcuts:
      - lightest_edges
      - lightest_edge_of_each_node
      - lightest_edges_without_cycles_in_sight
      - nearest_neighbor_walk
examples:
  - {edges: [[0, 1, 1], [1, 2, 2], [0, 2, 2], [2, 3, 9]], accept: ["12"], reject: ["5", "14", "3"]}
