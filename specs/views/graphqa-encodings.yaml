# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy on static graphs, by encoding
definition: "DyGraphQA, Table 2: six questions about a graph that does not change, in nine encodings."
rows: [encoding, task]
columns: model
filter:
  suite: graphqa
  split: test
  task: [node_count, edge_count, degree, edge_existence, neighbors, cycle]
  encoding: [edge_list, adjacency_sentences, friendship, coauthorship, expert, social_network, politician,
             fantasy_cast, cartoon_cast]
average: {over: task}
plot: {kind: heat_map, x: task, y: encoding, facets: model}
