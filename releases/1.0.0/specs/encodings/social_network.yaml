definition: Users, and which pairs are connected.
layout: edge_lines
nodes_are: names
cast: [
  Aisha, Boris, Carmen, Deniz, Emil, Fatima, Goran, Hana, Idris, Julia, Kofi, Lena, Marco, Nadia, Oscar, Priya,
  Rafael, Sofia, Tomas, Vera
  ]
undirected:
  header: "A social network has these users: {{ nodes }}."
  edge: "{{ source }} and {{ target }} have added each other as contacts."
  no_edges: No two of them are contacts.
tasks:
  node_count:
    question: How many users are there?
  edge_count:
    conventions: Each pair counts once.
    question: How many pairs of contacts are there?
  degree:
    question: How many contacts does {{ node }} have?
  edge_existence:
    question: Is {{ source }} a contact of {{ target }}?
  neighbors:
    question: Who are the contacts of {{ node }}?
  cycle:
    conventions: >-
      A cycle is a ring of three or more different users, in which each is a contact of the next, all the way round.
    question: Is there a cycle among the users?
examples:
  - nodes: [Aisha, Boris, Carmen]
    edges: [[Aisha, Boris]]
    text: |
      A social network has these users: Aisha, Boris, Carmen.
      Aisha and Boris have added each other as contacts.
