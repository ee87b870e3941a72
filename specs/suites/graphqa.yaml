# yaml-language-server: $schema=../../schemas/suite.json
definition: Six questions about a static graph, in ten encodings. It is the control for the changing graphs.
version: 2.0.0
builds_on: 2.0.0
code: gqa2
credit: The questions and encodings follow the control of DyGraphQA, after GraphQA. The wording and casts are our own.
differences:
  - Yes and no are balanced, where 87% of the paper's graphs have a cycle. So `cycle` has sparser graphs of its own.
  - The nodes asked about are chosen so that typical degrees do not tell the answer.
  - The fictional casts have names of our own.
source: static_graphs
paper_decoding: {temperature: 0}
tasks: [node_count, edge_count, degree, edge_existence, neighbors, cycle]
splits:
  test:
    definition: 500 graphs for each question, in every encoding.
    role: test
    count: 500
    variants:
      - encoding: [edge_list, adjacency_sentences, adjacency_matrix]
      - encoding: [friendship, coauthorship, expert, social_network, politician, fantasy_cast, cartoon_cast]
        labels: [cast]
