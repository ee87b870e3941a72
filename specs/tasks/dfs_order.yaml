# yaml-language-server: $schema=../../schemas/task.json
definition: An order in which a depth-first search visits the nodes that it can reach.
node_range: {most: 5000}
args: {node: node}
conventions: >
  {% if directed %}The search follows the directions of the edges.{% endif %}
  The search may take the neighbours of a node in any order, and any order of visits that can result will do. List
  each node that it can reach once, when it is first visited, beginning with the start. Leave out any other nodes.
question: In what order does a depth-first search from node {{ node }} visit the nodes?
answer: node_sequence
solver: depth_first_search
measure: reachable
constraints:
  - {type: starts_at, node: $node}
  - {type: same_nodes, nodes: $expected}
  - {type: depth_first}
shortcuts:
  - one_walk_then_the_rest
  - long_walk_then_the_rest
  - walk_on_from_the_earliest
  - stack_each_node_once
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: forked_limbs, when: [most_nodes], defeats: all, defeats_from: 8}
    - {share: 1, shape: connected, when: [most_nodes]}
examples:
  - why: Node 4 cannot be reached.
    nodes: [4]
    edges: [[0, 1], [0, 2], [1, 3]]
    args: {node: 0}
    accept: ["[0, 1, 3, 2]", "[0, 2, 1, 3]"]
    reject: ["[0, 1, 2, 3]", "[0, 1, 3]", "[0, 1, 3, 2, 4]"]
