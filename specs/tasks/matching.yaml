# yaml-language-server: $schema=../../schemas/task.json
definition: A largest set of edges of a bipartite graph in which no two share a node.
node_range: {most: 1000}
graph: {directed: false}
args: {left: nodes}
conventions: >
  A matching is a set of edges in which no two share a node. A maximum matching is one with as many edges as possible.
  Any maximum matching will do.
question: The graph is bipartite, with the nodes {{ left }} on one side. Which pairs of nodes form a maximum matching?
answer: pairs
solver: augment_matching_with_crowds
measure: matching_size
constraints:
  - {type: pairs_are_edges}
  - {type: pairs_are_disjoint}
  - {type: has_size, size: $expected}
shortcuts:
  - match_as_listed
  - match_from_the_end
  - match_first_to_last
  - match_lowest_degree_first
  - match_lowest_degrees_together
  - match_lowest_degree_sum_first
  - match_lowest_degree_sum_from_the_end
  - match_fewest_choices_first
  - match_fewest_choices_from_the_end
  - match_fewest_choices_to_most
  - match_leaves_then_as_listed
  - match_leaves_then_most_to_fewest
  - match_leaves_then_most_to_most
draw:
  # Under 12 nodes, no bait can have fewer edges than the pairs round it.
  cases:
    - shape: baited_bipartite
      at_least: 2
      unless: [greedy_matches]
      defeats: all
      defeats_from: 12
      # A smaller graph has room for one bait only, and these rules often get round that.
      spares_under: &lucky
        match_fewest_choices_from_the_end: 16
        match_fewest_choices_to_most: 16
        match_leaves_then_as_listed: 18
        match_leaves_then_most_to_fewest: 16
    - {share: 2, shape: baited_crowded_bipartite, at_least: 2, defeats: all, defeats_from: 12, spares_under: *lucky}
blueprints:
  growing:
    function: baited_band
    shortcuts:
      - match_as_listed
      - match_lowest_degrees_together
      - match_fewest_choices_first
      - match_leaves_then_as_listed
      - match_leaves_then_most_to_most
    answer_bytes_per_node: 8
examples:
  - edges: [[0, 2], [0, 3], [1, 2]]
    args: {left: [0, 1]}
    accept: ["[(0, 3), (1, 2)]", "[(2, 1), (3, 0)]"]
    reject: ["[(0, 2)]", "[(0, 2), (1, 3)]", "[(0, 2), (1, 2)]"]
