definition: The nodes, then a line for each edge.
layout: edge_lines
undirected:
  header: An undirected graph has the nodes {{ nodes }}.
  legend: "Each line (u, v) is an edge between u and v:"
  weighted_legend: "Each line (u, v, w) is an edge of weight w between u and v:"
  edge: "({{ source }}, {{ target }})"
  weighted_edge: "({{ source }}, {{ target }}, {{ weight }})"
  no_edges: There are no edges.
directed:
  header: A directed graph has the nodes {{ nodes }}.
  legend: "Each line (u, v) is an edge from u to v:"
  weighted_legend: "Each line (u, v, w) is an edge of weight w from u to v:"
  edge: "({{ source }}, {{ target }})"
  weighted_edge: "({{ source }}, {{ target }}, {{ weight }})"
  no_edges: There are no edges.
examples:
  - nodes: [0, 1, 2, 3]
    edges: [[0, 1], [0, 2]]
    text: |
      An undirected graph has the nodes 0, 1, 2, 3.
      Each line (u, v) is an edge between u and v:
      (0, 1)
      (0, 2)
  - directed: true
    nodes: [0, 1]
    edges: [[1, 0, 7]]
    text: |
      A directed graph has the nodes 0, 1.
      Each line (u, v, w) is an edge of weight w from u to v:
      (1, 0, 7)
