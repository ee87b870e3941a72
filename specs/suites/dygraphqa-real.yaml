# yaml-language-server: $schema=../../schemas/suite.json
definition: Questions about a research group whose members and projects change, as they did in real co-authorship.
version: 2.0.0
builds_on: 2.0.0
code: dyr2
credit: >-
  The questions and the making of the histories follow DyGraphQA-Real. The records are those of the dblp computer
  science bibliography, and no real name is used.
differences:
  - The networks come from seven journals in dblp, since the paper's coauth-DBLP was not available.
  - A network needs five initial edges, as in the authors' code. The paper's ten would leave too few small ones.
  - The overlap questions are balanced as far as the histories allow.
  - Networks, and the people asked about, are chosen so that ignoring the events or their order scores little.
source: coauthors
paper_decoding: {temperature: 0}
tasks:
  [node_count, edge_count, degree, neighbors, print_graph, isolated_nodes, nodes_overlap, edges_overlap, triangles_ever]
splits:
  test:
    definition: 250 ego networks of each size, with every question.
    role: test
    count: 750
    variants: [{encoding: [research_group], labels: [cast]}]
