definition: Invented politicians, and which pairs are allies.
layout: edge_lines
nodes_are: names
cast: [
  Aldridge, Bellamy, Carrow, Denholm, Ellery, Fenwick, Gresham, Hallam, Ingram, Jessop, Kendrick, Lathom, Merrick,
  Norwood, Ormsby, Pemberton, Radley, Selwyn, Thorne, Upton
  ]
undirected:
  header: "A parliament has these politicians: {{ nodes }}."
  edge: "{{ source }} and {{ target }} are allies."
  no_edges: No two of them are allies.
tasks:
  node_count:
    question: How many politicians are there?
  edge_count:
    conventions: Each pair counts once.
    question: How many alliances are there?
  degree:
    question: How many allies does {{ node }} have?
  edge_existence:
    question: Is {{ source }} an ally of {{ target }}?
  neighbors:
    question: Who are the allies of {{ node }}?
  cycle:
    conventions: >-
      A cycle is a ring of three or more different politicians, in which each is an ally of the next, all the way
      round.
    question: Is there a cycle among the politicians?
examples:
  - nodes: [Aldridge, Bellamy, Carrow]
    edges: [[Aldridge, Bellamy]]
    text: |
      A parliament has these politicians: Aldridge, Bellamy, Carrow.
      Aldridge and Bellamy are allies.
