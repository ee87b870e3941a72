# yaml-language-server: $schema=../../schemas/task.json
definition: An order in which a breadth-first search visits the nodes that it can reach.
node_range: {most: 5000}
args: {node: node}
conventions: >
  {% if directed %}The search follows the directions of the edges.{% endif %}
  The search uses a queue, and may add the neighbours of a node to it in any order. Any order of visits that can result
  will do. List each node that it can reach once, beginning with the start. Leave out any other nodes.
question: In what order does a breadth-first search from node {{ node }} visit the nodes?
answer: node_sequence
solver: breadth_first_search
measure: reachable
constraints:
  - {type: starts_at, node: $node}
  - {type: same_nodes, nodes: $expected}
  - {type: breadth_first}
shortcuts:
  - sort_by_distance
  - sort_by_distance_and_degree
  - sort_by_distance_and_parent
  - two_layers_then_the_rest
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: deep_layers, when: [most_nodes], defeats: all, defeats_from: 8}
    - {share: 1, shape: connected, when: [most_nodes]}
examples:
  - why: Not every shuffle within the levels comes from a queue.
    edges: [[0, 1], [0, 2], [1, 3], [2, 4]]
    args: {node: 0}
    accept: ["[0, 1, 2, 3, 4]", "[0, 2, 1, 4, 3]"]
    reject: ["[0, 1, 2, 4, 3]", "[0, 1, 2, 3]"]
