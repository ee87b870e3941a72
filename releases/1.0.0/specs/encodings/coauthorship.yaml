definition: Authors, and which pairs wrote a paper together.
layout: edge_lines
nodes_are: names
cast: [
  Abbott, Banerjee, Costa, Dubois, Eriksen, Fischer, Garcia, Haddad, Ivanov, Jansen, Kimura, Lopez, Mbeki, Novak,
  Okafor, Petrov, Rossi, Silva, Tanaka, Weber
  ]
undirected:
  header: "A journal has these authors: {{ nodes }}."
  edge: "{{ source }} wrote a paper with {{ target }}."
  no_edges: No two of them wrote a paper together.
tasks:
  node_count:
    question: How many authors are there?
  edge_count:
    conventions: Each pair counts once.
    question: How many pairs of co-authors are there?
  degree:
    question: How many co-authors does {{ node }} have?
  edge_existence:
    question: Is {{ source }} a co-author of {{ target }}?
  neighbors:
    question: Who are the co-authors of {{ node }}?
  cycle:
    conventions: >-
      A cycle is a ring of three or more different authors, in which each wrote a paper with the next, all the way
      round.
    question: Is there a cycle among the authors?
examples:
  - nodes: [Abbott, Banerjee, Costa]
    edges: [[Abbott, Banerjee]]
    text: |
      A journal has these authors: Abbott, Banerjee, Costa.
      Abbott wrote a paper with Banerjee.
