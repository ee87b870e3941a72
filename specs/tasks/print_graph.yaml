# yaml-language-server: $schema=../../schemas/task.json
definition: The whole graph, written out.
node_range: {most: 800, because: the answer would come near the reply limit}
conventions: >
  The matrix has a row and a column for each node, in the order in which the nodes were listed or added.
  A cell is 1 if there is an edge {% if directed %}from its row's node to its column's{% else %}between its two
  nodes{% endif %}, and 0 if not.
question: What is the adjacency matrix of the graph?
answer: matrix
solver: write_matrix
measure: adjacency_matrix
examples:
  - why: After the removal, node 2 is node 1.
    edges: [[0, 1], [1, 2]]
    args: {events: [[remove_node, 1], [add_edge, 0, 1], [add_node, 2]], renumber: true}
    accept: ["[[0, 1, 0], [1, 0, 0], [0, 0, 0]]"]
    reject: ["[[0, 0, 1], [0, 0, 0], [1, 0, 0]]", "[[0, 1], [1, 0]]"]
