# yaml-language-server: $schema=../../schemas/task.json
definition: A path of least total weight from one node to another, with that total.
node_range: {most: 1000}
graph: {weighted: true}
args: {source: node, target: node}
conventions: >
  {% if directed %}A path follows the directions of the edges.{% endif %}
  The length of a path is the sum of the weights of its edges. If several paths are shortest, any of them will do.
  Give its length too.
question: What is a shortest path from node {{ source }} to node {{ target }}?
answer: path_with_total
may_be_none: true
solver: dijkstra_path_and_total
measure: distance
constraints:
  - {type: starts_at, node: $source}
  - {type: ends_at, node: $target}
  - {type: follows_edges}
  - {type: has_weight, weight: $expected}
  - {type: gives_total}
shortcuts:
  - path_of_fewest_edges
  - path_of_one_edge_more
  - path_of_two_edges_more
  - path_of_up_to_four_edges
  - path_by_lightest_steps
  - path_by_guided_steps
  - path_by_looking_ahead
  - path_under_a_weight_limit
  - path_over_lightest_edges
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: cheap_detour, at_least: 3, defeats: all, defeats_from: 8}
    - {share: 1, shape: connected, at_least: 3}
blueprints:
  growing:
    function: near_ties
    shortcuts:
      - path_through_the_layers
      - path_by_lightest_steps
      - path_by_guided_steps
      - path_by_looking_ahead
      - path_under_a_weight_limit
      - path_over_lightest_edges
  long_prompt:
    function: near_ties
    options: {near: true}
    shortcuts: [path_through_the_layers, path_by_lightest_steps, path_by_looking_ahead]
    shuffled_edges: true
    prompt_characters_per_node: 55.2
examples:
  - edges: [[0, 1, 2], [1, 2, 3], [0, 2, 9], [0, 3, 1], [3, 2, 4]]
    args: {source: 0, target: 2}
    accept: ["[0, 1, 2], total 5", "0 -> 3 -> 2 (5)", "0, 1, 2, with a total weight of 5"]
    reject: ["[0, 1, 2]", "[0, 2], total 9", "[2, 1, 0], total 5", "0, 1, 2, with a total weight of 4", none]
  - {why: The target cannot be reached., nodes: [0, 1], args: {source: 0, target: 1}, accept: [none], reject: ["[0, 1]"]}
