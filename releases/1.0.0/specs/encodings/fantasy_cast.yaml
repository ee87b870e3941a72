definition: The characters of an invented saga, and which pairs are friends.
layout: edge_lines
nodes_are: names
cast: [
  Aelric, Brynja, Caldor, Dravia, Eskild, Faelan, Gorvath, Hesper, Isolde, Jorund, Kaelis, Lyrane, Maudrin, Nyssa,
  Orrin, Pellam, Quenna, Rhogar, Sylvar, Thessaly
  ]
undirected:
  header: "A saga has these characters: {{ nodes }}."
  edge: In the saga, {{ source }} and {{ target }} are friends.
  no_edges: No two of them are friends.
tasks:
  node_count:
    question: How many characters are there?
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
      A cycle is a ring of three or more different characters, in which each is friends with the next, all the way
      round.
    question: Is there a cycle among the characters?
examples:
  - nodes: [Aelric, Brynja, Caldor]
    edges: [[Aelric, Brynja]]
    text: |
      A saga has these characters: Aelric, Brynja, Caldor.
      In the saga, Aelric and Brynja are friends.
