definition: A drawing, in the row's image. The text only says how to read it.
layout: picture
undirected:
  header: The picture shows an undirected graph. Each grey shape is a node with its name in it, and each line is an edge.
  legend: Lines that cross do not meet.
  weighted_legend: Lines that cross do not meet. The number on a line is its weight.
directed:
  header: The picture shows a directed graph. Each grey shape is a node with its name in it, and each arrow is an edge.
  legend: Lines that cross do not meet.
  weighted_legend: Lines that cross do not meet. The number on a line is its weight.
vectors: Under the name of each node is its vector.
sides: The circles are applicants and the squares are jobs. An edge means that the applicant wants the job.
examples:
  - edges: [[0, 1, 5]]
    text: |
      The picture shows an undirected graph. Each grey shape is a node with its name in it, and each line is an edge.
      Lines that cross do not meet. The number on a line is its weight.
