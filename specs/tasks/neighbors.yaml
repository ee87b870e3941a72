# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes that an edge leads to from a node.
node_range: {most: 5000}
args: {node: node}
conventions: >
  {% if directed %}The neighbours of a node are the nodes that it points to.{% endif %}
  {% if self_loops %}A self-loop makes a node its own neighbour.{% endif %}
question: Which nodes are the neighbours of node {{ node }}?
answer: node_set
solver: list_neighbors
measure: neighbors
shortcuts:
  - all_other_nodes
  - neighbors_before_events
  - neighbors_from_events_alone
  - neighbors_if_no_node_goes
  - neighbors_half_way
examples:
  - {edges: [[0, 1], [1, 2], [2, 3]], args: {node: 1}, accept: ["[2, 0]"], reject: ["[0]", "[0, 2, 3]"]}
  - why: An edge into the node does not count.
    directed: true
    edges: [[0, 1]]
    args: {node: 1}
    accept: ["[]", none]
    reject: ["[0]"]
