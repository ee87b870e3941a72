# yaml-language-server: $schema=../../schemas/task.json
definition: A place at which a pattern occurs in a larger graph.
node_range: {most: 60, because: no solver would be sure to finish on more}
extends: isomorphism
conventions: >
  These are a pattern and a host graph, with no edge between them. A match gives each node of the pattern a
  different node of the host as its partner, so that any two joined nodes have joined partners. The partners may have
  further edges between them. Write each pair as a node of the pattern and then its partner. If there are several
  matches, any will do.
question: The pattern has the nodes {{ first }}, and the host has the others. Which pairs form a match?
solver: show_subgraph_search
measure: has_subgraph
shortcuts:
  - pair_as_listed
  - pair_by_degree
  - pair_outwards
  - pair_outwards_by_surroundings
  - pair_outwards_from_every_start
draw:
  cases: [{shape: pattern_in_a_regular_host, scale: 1.2, defeats: all, defeats_from: 13}]
blueprints:
  growing:
    function: planted_subgraph
    planted: true
    shortcuts:
      - pair_as_listed
      - pair_by_degree
      - pair_outwards_with_restarts
    answer_bytes_per_node: 6
examples:
  - edges: [[0, 1], [1, 2], [3, 4], [4, 5], [3, 5], [5, 6]]
    args: {first: [0, 1, 2]}
    accept: ["[(0, 3), (1, 4), (2, 5)]", "[(0, 6), (1, 5), (2, 3)]"]
    reject: ["[(0, 3), (1, 6), (2, 5)]", "[(0, 3), (1, 4)]"]
