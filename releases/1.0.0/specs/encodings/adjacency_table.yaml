definition: A Markdown table with a row for each node.
layout: node_lines
undirected:
  header: The table shows an undirected graph with the nodes {{ nodes }}.
  legend: |
    | node | joined to |
    |---|---|
  weighted_legend: |
    | node | joined to (weight of the edge) |
    |---|---|
  node: "| {{ node }} | {{ edges }} |"
  no_edges: "| {{ node }} | - |"
  edge: "{{ target }}"
  weighted_edge: "{{ target }} ({{ weight }})"
directed:
  header: The table shows a directed graph with the nodes {{ nodes }}.
  legend: |
    | node | points to |
    |---|---|
  weighted_legend: |
    | node | points to (weight of the edge) |
    |---|---|
  node: "| {{ node }} | {{ edges }} |"
  no_edges: "| {{ node }} | - |"
  edge: "{{ target }}"
  weighted_edge: "{{ target }} ({{ weight }})"
examples:
  - nodes: [0, 1, 2]
    edges: [[0, 1]]
    text: |
      The table shows an undirected graph with the nodes 0, 1, 2.
      | node | joined to |
      |---|---|
      | 0 | 1 |
      | 1 | 0 |
      | 2 | - |
  - directed: true
    edges: [[0, 1, 7], [0, 2, 4]]
    text: |
      The table shows a directed graph with the nodes 0, 1, 2.
      | node | points to (weight of the edge) |
      |---|---|
      | 0 | 1 (7), 2 (4) |
      | 1 | - |
      | 2 | - |
