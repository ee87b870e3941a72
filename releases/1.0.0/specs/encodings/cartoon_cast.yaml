definition: The characters of an invented cartoon, and which pairs are friends.
layout: edge_lines
nodes_are: names
cast: [
  Bibbo, Crumpet, Doodle, Fizzy, Gumbo, Hopper, Inky, Jinx, Kazoo, Lolly, Muffin, Noodle, Oodle, Pickle, Quibble,
  Rascal, Sprocket, Tizzy, Waffle, Ziggy
  ]
undirected:
  header: "A cartoon has these characters: {{ nodes }}."
  edge: In the cartoon, {{ source }} and {{ target }} are friends.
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
  - nodes: [Bibbo, Crumpet, Doodle]
    edges: [[Bibbo, Crumpet]]
    text: |
      A cartoon has these characters: Bibbo, Crumpet, Doodle.
      In the cartoon, Bibbo and Crumpet are friends.
