# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes that one node can reach, after events have changed the graph.
args: {node: node}
conventions: >
  A node reaches itself, and every node to which a path leads from it{% if directed %} along the directions of the
  edges{% endif %}.
question: Which nodes can be reached from node {{ node }}?
answer: node_set
may_be_empty: false
solver: list_reached_nodes
measure: reachable
shortcuts: &careless
  - reached_before_events
  - reached_after_additions_alone
  - reached_after_removals_alone
  - reached_if_removals_come_last
  - reached_if_additions_come_last
  - reached_after_the_first_half
  - reached_after_the_last_half
  - nodes_that_additions_name
  - nodes_that_lose_no_way_in
blueprints:
  growing: {function: events_that_matter, shortcuts: *careless, shuffled_edges: true, answer_bytes_per_node: 4.9}
  long_prompt:
    function: events_among_decoys
    shortcuts: *careless
    shuffled_edges: true
    prompt_characters_per_node: 101.5
examples:
  - why: An edge that is removed and added again is there.
    directed: true
    edges: [[0, 1], [1, 2], [3, 0]]
    args: {node: 0, events: [[remove_edge, 0, 1], [remove_edge, 1, 2], [add_edge, 0, 1]]}
    accept: ["[0, 1]"]
    reject: ["[1]", "[0]", "[0, 1, 2]", "[0, 1, 3]"]
  - why: A removal takes a node's edges with it.
    edges: [[0, 1], [1, 2], [2, 3]]
    args: {node: 3, events: [[remove_node, 2], [add_edge, 1, 3]]}
    accept: ["[3, 1, 0]"]
    reject: ["[3]", "[0, 1, 2, 3]"]
