# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes that have no edge.
question: Which nodes have no edge at all?
answer: node_set
solver: list_isolated
measure: isolated_nodes
shortcuts: [isolated_before_events, isolated_from_events_alone]
examples:
  - why: A removal takes a node's edges with it.
    edges: [[0, 1], [1, 2], [2, 3]]
    args: {events: [[remove_node, 1]]}
    accept: ["[0]"]
    reject: ["[]", "[0, 1]"]
