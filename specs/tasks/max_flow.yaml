# yaml-language-server: $schema=../../schemas/task.json
definition: The most that can flow from one node to another, with the weights as capacities.
node_range: {most: 1000}
graph: {weighted: true}
args: {source: node, target: node}
conventions: >
  The weight of an edge is its capacity: the most that can flow along it.
  {% if directed %}Flow follows the directions of the edges.{% else %}An edge can carry that much either way.{% endif %}
question: What is the maximum flow from node {{ source }} to node {{ target }}?
answer: integer
solver: edmonds_karp_with_cut
measure: max_flow
shortcuts:
  - capacity_of_the_ends
  - narrowest_layer
  - absorb_nodes_in_one_pass
  - grow_a_cut
  - fill_shortest_paths
  - fill_widest_paths
  - fill_paths_as_listed
  - fill_paths_by_widest_steps
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - share: 19
      shape: zigzag
      at_least: 1
      unless: [fills_an_end]
      defeats: all
      defeats_from: 8
      # The zigzag takes eight nodes, and a decoy one more.
      spares_under: {absorb_nodes_in_one_pass: 9, grow_a_cut: 9}
    - {share: 1, shape: connected, at_least: 1}
blueprints:
  growing:
    function: braided_flow
    shortcuts: [capacity_of_the_ends, narrowest_layer, absorb_nodes_in_one_pass, grow_a_cut]
examples:
  - why: The narrowest point is at neither end.
    directed: true
    edges: [[0, 1, 9], [1, 2, 2], [2, 3, 9], [0, 3, 1]]
    args: {source: 0, target: 3}
    accept: ["3"]
    reject: ["10", "2"]
