kind: generation
definition: Make the co-authorship network of a research community.
source: dblp
answer: graph
things: [a co-authorship network, an academic social network]
nouns:
  node: [researcher, author, scholar, scientist, person, people, member]
  edge: [collaboration, co-authorship tie, co-authorship link, collaboration link, collaborative tie, partnership]
attributes:
  community: {of: nodes, meaning: a whole number that says which community it is in}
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
  - {type: density}
  - {type: has_clique, size: [4, 5, 6]}
hidden:
  - {type: reachability, required: true}
  - {type: small_world}
  - {type: scale_free}
  - {type: assortativity, within: 0.2}
difficulties:
  medium: {share: 1, constraints: [4, 5]}
  hard: {share: 1, constraints: [6, 6]}
