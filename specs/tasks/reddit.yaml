# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make the graph of an online discussion, or of related forums and their topics.
source: reddit
answer: graph
things: [an online discussion network, a social media network, a forum network]
voice:
  backgrounds:
    - Our ethics board wants real accounts kept out of the paper, so I need a synthetic copy that is close to our
      sample.
    - I'm stuck on an assignment for my course on social media analysis.
    - Our QA team wrote up a test case for the feed recommender, and I have to come up with the data.
    - My supervisor sent me a very particular wish list for the input of our rumour simulation.
    - I'm setting my class a construction challenge, and I want to be sure that it can be done.
    - I'm writing a regression test for our analytics dashboard, and the input has to match the filters that it applies.
  uses:
    - a puzzle that our tutor set us
    - a challenge I'm setting my class
    - a coding contest
    - a test case that our QA team specified
    - an assignment in my social computing course
  verbs: [generate, create, build, put together]
  relative: whom
  legend: Each node is a user. Each edge is a connection, and joins two users who interact. Those two are contacts.
  prose:
    max_degree:
      clauses: ["the best-connected {{ node }} should have {{ value }} contact(s)"]
      topic: degrees
    core_degree:
      clauses: ["the {{ node }} with the highest betweenness should have {{ value }} contact(s)"]
      topic: degrees
    key_entity_count:
      clauses:
        - "{{ value }} {{ node }}(s) should be (a hub|hubs) with at least twice the average number of contacts"
        - "there should be {{ value }} {{ node }}(s) with at least twice the average number of contacts"
      topic: degrees
    nodes_of_degree:
      sentences:
        - "it's oddly specific, but I also need {{ value }} {{ node }}(s) with {{ degree }}"
        - "the catch is that {{ value }} {{ node }}(s) should have {{ degree }}"
        - "lastly, there should be {{ value }} {{ node }}(s) with {{ degree }}"
      absent:
        clauses: ["no {{ node }} should have {{ degree }}"]
      words:
        degree: {"1": just one contact, "2": two contacts}
      topic: degrees
    node_type_count:
      parts: ["{{ value }} (posts|post) about {{ label }}"]
      topic: labels
    node_type_share:
      clauses: ["{{ value }} of the users should post about {{ label }}"]
      topic: labels
nouns:
  node: [user, member, account]
  edge: [connection]
  neighbor: [contact]
attributes:
  community: {of: nodes, meaning: a whole number that says which community they belong to}
  topic:
    of: nodes
    meaning: the topic that the user posts about (`general` stands for general chat)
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
  - {type: max_degree, ops: ["==", "==", between], only_up_to_share: 1, demanding: true}
  - type: nodes_of_degree
    degree: [1, 2]
    ops: ["==", "==", between]
    only_from: 2
    only_up_to_share: 1
    demanding: true
  - {type: core_degree, ops: ["==", "==", between], only_up_to_share: 1, demanding: true}
  - {type: edge_count, ops: ["==", between, between, "<=", ">="], weight: 3}
  - {type: community_count, ops: ["==", "==", between], only_from: 2, weight: 3}
  - {type: modularity, ops: [between, between, ">=", ">"], only_from: 0.15, weight: 2}
  - {type: six_degrees, only: true, fewest_nodes: 25}
  - {type: average_degree}
  - type: node_type_count
    attribute: topic
    label: [gaming, sports, entertainment, technology, hobbies, news]
    ops: ["==", between, ">="]
    only_from: 4
    only_up_to_share: 0.8
    weight: 2
  - type: node_type_share
    attribute: topic
    label: [gaming, sports, entertainment, technology, hobbies, news]
    ops: [">="]
    only_from: 0.45
  - {type: distinct_labels, attribute: topic, ops: ["==", ">="], only_from: 3}
fewest_demanding: 3
at_most_one_of:
  - [edge_count, average_degree]
  - [diameter, average_path_length, six_degrees]
  - [max_degree, core_degree]
  - [key_entity_count, nodes_of_degree]
  - [node_type_count, node_type_share, distinct_labels]
independent: true
rounded: true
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
  - hub_with_spokes
  - hub_with_ring
  - hub_with_tail
  - hub_with_tree
  - hub_on_a_path
  - random_edges_on_a_tree
  - random_attachment
difficulties:
  medium: {share: 1, constraints: [5, 5]}
  hard: {share: 1, constraints: [6, 7]}
