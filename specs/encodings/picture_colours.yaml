# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture with nodes of many colours, which mean nothing.
extends: picture
look:
  page: "#fffaf0"
  ink: "#1f3f8f"
  fills: ["#ffb3b3", "#ffd27f", "#f5f07a", "#a8e6a3", "#9fd8ff", "#d9b8ff"]
undirected:
  header: The picture shows an undirected graph. Each shape is a node with its name in it, and each line is an edge.
  legend: The colours mean nothing. Edges that cross are not joined there.
  weighted_legend: The colours mean nothing. Edges that cross are not joined there. The number on an edge is its weight.
directed:
  header: The picture shows a directed graph. Each shape is a node with its name in it, and each arrow is an edge.
  legend: The colours mean nothing. Edges that cross are not joined there.
  weighted_legend: The colours mean nothing. Edges that cross are not joined there. The number on an edge is its weight.
examples:
  - edges: [[0, 1, 5]]
    text: |
      The picture shows an undirected graph. Each shape is a node with its name in it, and each line is an edge.
      The colours mean nothing. Edges that cross are not joined there. The number on an edge is its weight.
