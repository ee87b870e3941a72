definition: A brief to a graph analyst, with letters for nodes.
layout: edge_lines
nodes_are: names
cast: [
  B, C, D, E, F, G, H, J, K, L, M, "N", P, Q, R, S, T, U, V, W
  ]
undirected:
  header: You are a graph analyst. The undirected graph before you has the vertices {{ nodes }}.
  edge: "{{ source }} -- {{ target }}"
  no_edges: It has no edges.
tasks:
  node_count:
    question: How many vertices does the graph have?
  edge_count:
    conventions: Each line is one edge.
    question: How many edges does the graph have?
  degree:
    question: What is the degree of vertex {{ node }}?
  edge_existence:
    question: Is there an edge between vertex {{ source }} and vertex {{ target }}?
  neighbors:
    question: Which vertices are the neighbours of vertex {{ node }}?
  cycle:
    conventions: A cycle is a path that comes back to its first vertex and uses no edge twice.
    question: Does the graph have a cycle?
examples:
  - nodes: [B, C, D]
    edges: [[B, C]]
    text: |
      You are a graph analyst. The undirected graph before you has the vertices B, C, D.
      B -- C
