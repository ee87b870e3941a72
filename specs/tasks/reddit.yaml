# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make the graph of an online discussion, or of related forums and their topics.
source: reddit
answer: graph
things: [an online discussion network, a social media network, a forum network]
voice:
  backgrounds:
    - I'm testing a moderation tool and want to keep real accounts out of it.
    - I research how conversations unfold online.
    - We're prototyping a feed recommender.
    - I'm simulating how rumours travel on a forum.
    - I'm teaching a class on social media analysis.
    - Our analytics dashboard needs some demo data.
  uses:
    - testing a moderation tool
    - a class on social media analysis
    - a simulation of how memes spread
    - a demo of our analytics dashboard
    - my dissertation on online behaviour
  verbs: [generate, create, build, put together]
  relative: whom
  legend: Each node is a user. Each edge is a connection, and joins two users who interact.
  labels:
    general: general chat
  prose:
    node_type_count:
      parts: ["{{ value }} (focuses|focus) on {{ label }}"]
      topic: labels
    node_type_share:
      clauses: ["{{ value }} of the users should focus on {{ label }}"]
      topic: labels
nouns:
  node: [user, member, account]
  edge: [connection]
attributes:
  community: {of: nodes, meaning: a whole number that says which community they belong to}
  topic:
    of: nodes
    meaning: what the user focuses on (`general` stands for general chat)
    words: [subject, theme]
    values:
      gaming: [game]
      lifestyle: []
      sports: []
      entertainment: []
      technology: [tech]
      hobbies: [hobby]
      news: []
      general: [general chat]
always:
  - {type: node_count, ops: ["=="]}
choices:
  - {type: key_entity_count, ops: ["=="], only_from: 1, demanding: true}
  - {type: diameter, ops: ["=="], demanding: true}
  - {type: clustering, ops: [between], only_from: 0.05, demanding: true}
  - {type: average_path_length, ops: [between], demanding: true}
  - {type: max_degree, ops: ["==", "==", between], demanding: true}
  - {type: nodes_of_degree, degree: [1, 2], ops: ["==", "==", between], demanding: true}
  - {type: core_degree, ops: ["==", "==", between], demanding: true}
  - {type: edge_count, weight: 3}
  - {type: community_count, weight: 3}
  - {type: modularity, weight: 2}
  - {type: six_degrees, only: true}
  - {type: average_degree}
  - {type: bipartite}
  - {type: node_type_count, attribute: topic, weight: 2}
  - {type: node_type_share, attribute: topic}
  - {type: distinct_labels, attribute: topic}
fewest_demanding: 2
at_most_one_of:
  - [edge_count, average_degree]
  - [diameter, average_path_length, six_degrees]
  - [max_degree, core_degree]
  - [bipartite, clustering]
independent: true
tries: 200
hidden:
  - {type: reachability}
  - {type: small_world}
  - {type: scale_free}
  - {type: assortativity, within: 0.2}
shortcuts:
  - plain_path
  - plain_star
  - plain_double_star
  - plain_ring
  - plain_ring_lattice
  - plain_binary_tree
  - plain_grid
  - plain_cliques
  - plain_complete_graph
  - plain_empty_graph
difficulties:
  medium: {share: 1, constraints: [4, 5]}
  hard: {share: 1, constraints: [6, 7]}
