definition: People, and which pairs are friends.
layout: edge_lines
nodes_are: names
cast: [
  Amara, Bruno, Chloe, Dmitri, Elena, Farid, Greta, Hiro, Ines, Jonas, Keiko, Lars, Mina, Nico, Olga, Pablo, Rania,
  Stefan, Tara, Umar
  ]
undirected:
  header: "A class has these people in it: {{ nodes }}."
  edge: "{{ source }} and {{ target }} are friends."
  no_edges: No two of them are friends.
tasks:
  node_count:
    question: How many people are there?
  edge_count:
    conventions: Each pair counts once.
    question: How many friendships are there?
  degree:
    question: How many friends does {{ node }} have?
  edge_existence:
    question: Is {{ source }} friends with {{ target }}?
  neighbors:
    question: Who are the friends of {{ node }}?
  cycle:
    conventions: >-
      A cycle is a ring of three or more different people, in which each is friends with the next, all the way
      round.
    question: Is there a cycle among the people?
examples:
  - nodes: [Amara, Bruno, Chloe]
    edges: [[Amara, Bruno]]
    text: |
      A class has these people in it: Amara, Bruno, Chloe.
      Amara and Bruno are friends.
