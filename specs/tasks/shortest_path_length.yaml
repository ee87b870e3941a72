# yaml-language-server: $schema=../../schemas/task.json
definition: The least total weight of any path from one node to another.
node_range: {most: 1000}
graph: {weighted: true}
args: {source: node, target: node}
conventions: >
  {% if directed %}A path follows the directions of the edges.{% endif %}
  The length of a path is the sum of the weights of its edges.
question: What is the length of the shortest path from node {{ source }} to node {{ target }}?
answer: integer
may_be_none: true
solver: dijkstra
measure: distance
shortcuts:
  - length_of_fewest_edges
  - length_of_one_edge_more
  - length_of_two_edges_more
  - length_of_up_to_four_edges
  - length_by_lightest_steps
  - length_by_guided_steps
  - length_by_looking_ahead
  - length_under_a_weight_limit
  - length_over_lightest_edges
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: cheap_detour, unless: [adjacent], defeats: all, defeats_from: 8}
    - {share: 1, shape: connected, when: [adjacent]}
examples:
  - {edges: [[0, 1, 2], [1, 2, 3], [0, 2, 9]], args: {source: 0, target: 2}, accept: ["5", "5.0"], reject: ["9", "-5", "15"]}
  - why: The target cannot be reached.
    directed: true
    edges: [[0, 1, 2]]
    args: {source: 1, target: 0}
    accept: [none]
    reject: ["0", "2"]
