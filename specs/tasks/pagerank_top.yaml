# yaml-language-server: $schema=../../schemas/task.json
definition: A node with the highest PageRank after a fixed number of rounds.
node_range: {most: 100, because: larger graphs of the kinds that it needs are too rare to find}
args:
  damping: {type: number, default: 0.85, range: [0, 1]}
  iterations: {type: integer, default: 3, range: [1, 100]}
conventions: >
  All N nodes start with the rank 1/N. In a round, each node shares its rank equally among
  {% if directed %}the nodes that it points to{% else %}the nodes that it is joined to{% endif %},
  or among all N nodes, itself included, if there are none. Then all the ranks change at once: with the damping
  factor d, a node's new rank is (1 - d)/N plus d times what it has received. If nodes tie for the top, name any one
  of them.
question: Which node has the highest PageRank after {{ iterations }} rounds, with the damping factor {{ damping }}?
answer: node
solver: power_iteration
measure: pagerank_top
shortcuts:
  - most_edges_in
  - top_after_one_round
  - top_after_two_rounds
  - next_after_two_rounds
  - second_after_two_rounds
  - third_after_two_rounds
  - second_after_one_round
  - third_after_one_round
  - fourth_after_one_round
  - second_most_edges_in
  - next_after_most_edges_in
  - sole_heir
draw:
  # In an undirected graph the rank all but follows the degree, so few graphs are undirected. No case defeats every
  # shortcut, or the next in line would be the answer.
  cases:
    - {share: 1, directed: false, density: [0.3, 0.7], when: [clear_top_rank], unless: [most_edges_in]}
    - share: 3
      directed: true
      shape: few_ways_out
      when: [clear_top_rank]
      defeats: [next_after_two_rounds, top_after_one_round, second_after_one_round, third_after_one_round]
    - share: 4
      directed: true
      shape: few_ways_out
      when: [clear_top_rank]
      defeats: [top_after_one_round, second_after_one_round, third_after_one_round, fourth_after_one_round]
    - share: 3
      directed: true
      shape: few_ways_out
      when: [clear_top_rank]
      defeats: [top_after_two_rounds, next_after_two_rounds, second_after_two_rounds, third_after_one_round, sole_heir]
    - share: 6
      directed: true
      shape: few_ways_out
      when: [clear_top_rank]
      defeats: [top_after_two_rounds, next_after_two_rounds, second_after_two_rounds, third_after_two_rounds]
    - share: 3
      directed: true
      shape: few_ways_out
      when: [clear_top_rank]
      defeats: [top_after_two_rounds, next_after_two_rounds, second_after_two_rounds, third_after_two_rounds, sole_heir]
examples:
  - why: Rank flows along the edges, and the most edges in need not win.
    directed: true
    edges: [[0, 3], [1, 3], [2, 3], [3, 4], [4, 4]]
    accept: ["4"]
    reject: ["3"]
  - {why: Either tied node is right., edges: [[0, 1], [1, 2], [2, 3]], accept: ["1", "2"], reject: ["0"]}
