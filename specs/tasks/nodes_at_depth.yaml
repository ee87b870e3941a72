# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes at a given distance from a node.
node_range: {most: 5000}
args:
  node: node
  depth: {type: integer, default: 2, range: [1, 1000000]}
conventions: >
  The distance to a node is the fewest edges on any path to it{% if directed %} that follows their directions{% endif %}.
question: Which nodes are at a distance of exactly {{ depth }} from node {{ node }}?
answer: node_set
solver: find_layer
measure: layer
shortcuts:
  - ends_of_walks
  - ends_of_walks_but_neighbors
  - ends_of_walks_but_shorter_ones
  - all_nodes_not_nearer
  - all_nodes_beyond_two_edges
draw:
  args: {depth: [3, 5]}
  cases: [{shape: connected, density: [0.7, 0.9], at_least: 2, defeats: all}]
blueprints:
  growing:
    function: parallel_lanes
    shuffled_edges: true
    shortcuts: [layer_of_a_narrow_search, layer_of_a_depth_first_tree, all_nodes_not_nearer]
  long_prompt:
    function: deep_layers
    shortcuts: [layer_of_a_narrow_search, layer_of_a_depth_first_tree]
    shuffled_edges: true
    prompt_characters_per_node: 42.7
examples:
  - {edges: [[0, 1], [1, 2], [0, 3], [3, 2], [1, 3]], args: {node: 0}, accept: ["[2]"], reject: ["[1, 2, 3]"]}
