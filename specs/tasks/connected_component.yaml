# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes of one node's component. In a directed graph that is the strong component.
node_range: {most: 500, because: larger graphs of the kinds that it needs are too rare to find}
args: {node: node}
conventions: >
  The component of a node holds the node itself and every node that it can reach{% if directed %}
  and also be reached from, along the directions of the edges (its strongly connected component){% else %}
  along the edges{% endif %}.
question: Which nodes are in the component of node {{ node }}?
answer: node_set
may_be_empty: false
solver: search_out_and_back
measure: component
shortcuts:
  - every_node_with_edges
  - nodes_within_two_steps
  - nodes_within_three_steps
  - nodes_within_four_steps
  - nodes_within_five_steps
  - search_forwards_only
  - search_backwards_only
draw:
  cases:
    - {share: 18, shape: deep_component, density: [0.4, 0.9], at_least: 2}
    - {share: 1, shape: connected, when: [all_nodes]}
    - {share: 1, density: [0.3, 0.7], unless: [all_nodes]}
blueprints:
  growing:
    function: one_way_rings
    shuffled_edges: true
    shortcuts: [every_node_with_edges, nodes_within_five_steps, search_forwards_only, search_backwards_only]
    answer_bytes_per_node: 3
examples:
  - {edges: [[0, 1], [1, 2], [3, 4]], args: {node: 2}, accept: ["[0, 1, 2]"], reject: ["[0, 1]", "[0, 1, 2, 3, 4]"]}
  - why: Node 2 cannot get back.
    directed: true
    edges: [[0, 1], [1, 0], [1, 2]]
    args: {node: 0}
    accept: ["[0, 1]"]
    reject: ["[0, 1, 2]"]
