definition: A sentence for each node, naming its neighbours.
layout: node_lines
undirected:
  header: An undirected graph has the nodes {{ nodes }}.
  node: Node {{ node }} is joined to {{ edges }}.
  no_edges: Node {{ node }} has no edges.
  edge: "{{ target }}"
  weighted_edge: "{{ target }} (weight {{ weight }})"
directed:
  header: A directed graph has the nodes {{ nodes }}.
  node: Node {{ node }} points to {{ edges }}.
  no_edges: Node {{ node }} has no outgoing edges.
  edge: "{{ target }}"
  weighted_edge: "{{ target }} (weight {{ weight }})"
examples:
  - nodes: [0, 1, 2, 3]
    edges: [[0, 1], [0, 2]]
    text: |
      An undirected graph has the nodes 0, 1, 2, 3.
      Node 0 is joined to 1, 2.
      Node 1 is joined to 0.
      Node 2 is joined to 0.
      Node 3 has no edges.
  - directed: true
    edges: [[0, 1, 7], [0, 2, 4]]
    text: |
      A directed graph has the nodes 0, 1, 2.
      Node 0 points to 1 (weight 7), 2 (weight 4).
      Node 1 has no outgoing edges.
      Node 2 has no outgoing edges.
