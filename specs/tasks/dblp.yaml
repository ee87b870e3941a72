# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make the co-authorship network of a research community.
source: dblp
answer: graph
things: [a co-authorship network, an academic social network]
voice:
  backgrounds:
    - Our department's publication data is confidential, so I want a stand-in with similar statistics to share.
    - We're building a tool that recommends reviewers, and I need mock data that comes close to what we measured on the
      real thing.
    - I'm teaching a bibliometrics workshop, and the example has to bring out the points that I make on my slides.
    - I'm stuck on an assignment for my scientometrics course.
    - I'm writing tests for our scientometrics package, and I want a fixture that passes our assertions.
    - I measured my own field, and I'd like to see how different a network can look and still score about the same.
  uses:
    - a challenge in my bibliometrics workshop
    - a puzzle that our tutor set us
    - a coding contest
    - a test case that our QA team specified
    - an assignment in my scientometrics course
  verbs: [generate, create, build, put together]
  relative: whom
  legend: >-
    Each node is a researcher. Each edge is a collaboration, and joins two researchers who have written a paper
    together. Those two are co-authors.
  prose:
    max_degree:
      clauses: ["the best-connected {{ node }} should have {{ value }} co-author(s)"]
      topic: degrees
    core_degree:
      clauses: ["the {{ node }} with the highest betweenness should have {{ value }} co-author(s)"]
      topic: degrees
    key_entity_count:
      clauses:
        - "{{ value }} {{ node }}(s) should be (a hub|hubs) with at least twice the average number of co-authors"
        - "there should be {{ value }} {{ node }}(s) with at least twice the average number of co-authors"
      topic: degrees
nouns:
  node: [researcher, author, scholar, scientist, person, people, member]
  edge: [collaboration, co-authorship tie, co-authorship link, collaboration link, collaborative tie, partnership]
  neighbor: [co-author, coauthor, collaborator]
attributes:
  community: {of: nodes, meaning: a whole number that says which community they belong to}
always:
  - {type: node_count, ops: ["=="]}
choices:
  - {type: key_entity_count, ops: ["=="], only_from: 1, demanding: true}
  - {type: diameter, ops: ["=="], demanding: true}
  - {type: clustering, ops: [between], only_from: 0.05, demanding: true}
  - {type: average_path_length, ops: [between], demanding: true}
  - {type: max_degree, ops: ["==", "==", between], only_up_to_share: 1, demanding: true}
  - {type: core_degree, ops: ["==", "==", between], only_up_to_share: 1, demanding: true}
  - {type: edge_count, ops: ["==", between, between, "<=", ">="], weight: 3}
  - {type: community_count, ops: ["==", "==", between], only_from: 2, weight: 3}
  - {type: modularity, ops: [between, between, ">=", ">"], only_from: 0.15, weight: 2}
  - {type: six_degrees, only: true, fewest_nodes: 25}
  - {type: average_degree}
  - {type: density, ops: [between]}
  - {type: has_clique, size: [4, 5, 6], only: true}
fewest_demanding: 2
at_most_one_of:
  - [edge_count, average_degree, density]
  - [diameter, average_path_length, six_degrees]
  - [max_degree, core_degree]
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
  - random_attachment
difficulties:
  medium: {share: 1, constraints: [4, 5]}
  hard: {share: 1, constraints: [6, 6]}
