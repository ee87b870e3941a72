# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes of one node's component. In a directed graph that is the strong component.
args: {node: node}
conventions: >
  The component of a node holds the node itself and every node that it can reach{% if directed %}
  and be reached from, along the directions of the edges (its strongly connected component){% endif %}.
question: Which nodes are in the component of node {{ node }}?
answer: node_set
may_be_empty: false
solver: search_both_ways
measure: component
draw:
  cases:
    - {share: 7, shape: two_parts, at_least: 2}
    - {share: 2, shape: connected, when: [all_nodes]}
    - {share: 1, density: [0.3, 0.7], unless: [all_nodes]}
examples:
  - {edges: [[0, 1], [1, 2], [3, 4]], args: {node: 2}, accept: ["[0, 1, 2]"], reject: ["[0, 1]", "[0, 1, 2, 3, 4]"]}
  - why: Node 2 cannot get back.
    directed: true
    edges: [[0, 1], [1, 0], [1, 2]]
    args: {node: 0}
    accept: ["[0, 1]"]
    reject: ["[0, 1, 2]"]
