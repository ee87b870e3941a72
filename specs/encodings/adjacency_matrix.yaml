# yaml-language-server: $schema=../../schemas/encoding.json
definition: The adjacency matrix, as numpy prints it.
layout: matrix
without_node_list: [node_count]
undirected:
  header: An undirected graph has the nodes {{ nodes }}.
  numbered_header: The nodes of an undirected graph are numbered upwards from 0.
  legend: "Its adjacency matrix has a row and a column for each node, in that order, and a 1 for each edge:"
  weighted_legend: "Its matrix has a row and a column for each node, in that order, and each edge's weight, or 0 for none:"
directed:
  header: A directed graph has the nodes {{ nodes }}.
  numbered_header: The nodes of a directed graph are numbered upwards from 0.
  legend: "Its adjacency matrix has the nodes in that order, and a 1 for each edge from a row's node to a column's:"
  weighted_legend: "Its matrix has the nodes in that order, and the weight of each edge from row to column, or 0 for none:"
examples:
  - directed: true
    nodes: [0, 1, 2]
    edges: [[0, 2]]
    text: |
      A directed graph has the nodes 0, 1, 2.
      Its adjacency matrix has the nodes in that order, and a 1 for each edge from a row's node to a column's:
      [[0 0 1]
       [0 0 0]
       [0 0 0]]
