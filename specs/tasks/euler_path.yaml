# yaml-language-server: $schema=../../schemas/task.json
definition: A walk that uses every edge exactly once.
node_range: {most: 1000}
conventions: >
  An Euler path uses every edge exactly once{% if directed %}, in its direction{% endif %}. It may pass through a
  node more than once, and may end where it starts. Any such path will do. List a node each time that the path
  comes to it.
question: What is an Euler path of the graph?
answer: node_sequence
may_be_none: true
solver: hierholzer
measure: has_euler_path
constraints:
  - {type: follows_edges}
  - {type: uses_each_edge_once}
shortcuts:
  - trail_as_listed
  - trail_from_the_end
  - trail_to_most_edges
  - trail_to_fewest_edges
  - trail_to_fewest_edges_but_two
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: hanging_loops, defeats: all, defeats_from: 8, spares_under: {trail_to_fewest_edges_but_two: 10}}
    - {share: 1, shape: eulerian}
examples:
  - edges: [[0, 1], [1, 2], [2, 0], [2, 3]]
    accept: ["[3, 2, 0, 1, 2]", "[(2, 1), (1, 0), (0, 2), (2, 3)]"]
    reject: ["[3, 2, 0, 1]", "[0, 1, 2, 0, 2, 3]", none]
  - {why: Four nodes have odd degrees., edges: [[0, 1], [0, 2], [0, 3]], accept: [none], reject: ["[1, 0, 2, 0, 3]"]}
