# yaml-language-server: $schema=../../schemas/encoding.json
definition: A drawing, in the row's image. The text only says how to read it.
layout: picture
undirected:
  header: The picture shows an undirected graph. Each shape is a node with its name in it, and each line is an edge.
  legend: Edges that cross are not joined there.
  weighted_legend: Edges that cross are not joined there. The number on an edge is its weight.
directed:
  header: The picture shows a directed graph. Each shape is a node with its name in it, and each arrow is an edge.
  legend: Edges that cross are not joined there.
  weighted_legend: Edges that cross are not joined there. The number on an edge is its weight.
vectors: Under the name of each node is its vector.
sides: The A nodes are applicants and the J nodes are jobs. An edge means that the applicant wants the job.
examples:
  - edges: [[0, 1, 5]]
    text: |
      The picture shows an undirected graph. Each shape is a node with its name in it, and each line is an edge.
      Edges that cross are not joined there. The number on an edge is its weight.
