kind: generation
definition: Make the graph of an online discussion, or of related forums and their topics.
source: reddit
answer: graph
things: [an online discussion network, a social media network]
attributes:
  community: {of: nodes, meaning: a whole number that says which community it is in}
  topic:
    of: nodes
    meaning: what it is about
    words: [subject, theme]
    values:
      gaming: [game]
      lifestyle: []
      sports: []
      entertainment: []
      technology: [tech]
      hobbies: [hobby]
      news: []
      general: []
always:
  - {type: node_count, ops: ["=="]}
choices:
  - {type: edge_count, weight: 2}
  - {type: community_count, weight: 2}
  - {type: modularity}
  - {type: core_degree}
  - {type: key_entity_count}
  - {type: six_degrees, only: true}
  - {type: diameter}
  - {type: clustering}
  - {type: average_degree}
  - {type: average_path_length}
  - {type: max_degree}
  - {type: nodes_of_degree, degree: [1, 2]}
  - {type: bipartite}
  - {type: node_type_count, attribute: topic}
  - {type: node_type_share, attribute: topic}
  - {type: distinct_labels, attribute: topic}
hidden:
  - {type: reachability, required: true}
  - {type: small_world}
  - {type: scale_free}
  - {type: assortativity, within: 0.2}
difficulties:
  medium: {share: 1, constraints: [4, 5]}
  hard: {share: 1, constraints: [6, 7]}
