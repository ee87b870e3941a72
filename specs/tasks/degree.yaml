# yaml-language-server: $schema=../../schemas/task.json
definition: The number of a node's neighbours. In a directed graph that is the out-degree.
node_range: {most: 5000}
args: {node: node}
conventions: >
  {% if directed %}The degree of a node is the number of nodes that it points to.{% endif %}
  {% if self_loops %}A self-loop adds one to the degree.{% endif %}
question: What is the degree of node {{ node }}?
answer: integer
solver: count_neighbors
measure: degree
shortcuts:
  - mean_degree
  - commonest_degree
  - degree_before_events
  - degree_moved_by_one
  - degree_moved_by_two
  - degree_moved_by_every_event
  - degree_from_events_alone
  - degree_if_no_node_goes
  - degree_half_way
  - degree_after_the_last_event_alone
draw:
  spread: 4
  cases:
    - {defeats: [mean_degree, commonest_degree]}
    - {}
examples:
  - {edges: [[0, 1], [1, 2]], args: {node: 1}, accept: ["2", "2.0"], reject: ["12", "-2", "2.5"]}
  - {why: Only edges out count., directed: true, edges: [[0, 1], [1, 2]], args: {node: 1}, accept: ["1"], reject: ["2"]}
  - {why: A self-loop counts once., edges: [[0, 0], [0, 1]], args: {node: 0}, accept: ["2"], reject: ["3"]}
