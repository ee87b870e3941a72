# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make a network of freeway sensors.
source: pems_bay
answer: graph
things: [a traffic sensor graph, a road sensor network, a traffic network]
voice:
  backgrounds:
    - Our client wrote up an acceptance test for the forecasting model, and I have to come up with the data.
    - I'm stuck on an assignment for my traffic engineering course.
    - I work for a transport agency, and our contractor has asked for test data to a very particular spec.
    - My supervisor sent me a very particular wish list for the input of our rush-hour simulation.
    - I'm setting my traffic engineering students a design challenge, and I want to be sure that it can be done.
    - I'm writing tests for our road analytics code, and I want a fixture that passes our assertions.
  uses:
    - an acceptance test that our client specified
    - a puzzle that our tutor set us
    - a challenge I'm setting my class
    - a coding contest
    - an assignment in my traffic engineering course
  verbs: [generate, design, lay out, put together]
  legend: >-
    Each node is a traffic sensor. Each edge is a link, which leads from one sensor to another that is a short drive
    downstream, be it the next one or not.
  labels:
    arterial: main
  prose:
    nodes_of_degree:
      sentences:
        - "it's oddly specific, but I also need {{ value }} {{ node }}(s) with {{ degree }} neighbours"
        - "the catch is that {{ value }} {{ node }}(s) should have {{ degree }} neighbours"
        - "lastly, there should be {{ value }} {{ node }}(s) with {{ degree }} neighbours"
      absent:
        clauses: ["no {{ node }} should have {{ degree }} neighbours"]
      words:
        degree: {"2": just two, "3": three, "4": four, "5": five, "6": six}
      topic: degrees
    node_type_count:
      parts: ["{{ value }} (is on a|are on) {{ label }} road(s)"]
      topic: labels
    node_attribute_mean:
      clauses: ["the average {{ attribute }} across the sensors should be {{ value }} mph"]
      topic: traffic
nouns:
  node: [sensor, detector, station]
  edge: [link, road segment, segment, road link]
attributes:
  road:
    of: nodes
    meaning: the kind of road that it is on (`arterial` stands for a main road)
    values: {arterial: [artery, main], feeder: []}
  speed: {of: nodes, meaning: the rush-hour speed of the traffic there in mph, limits: [0, 85]}
always:
  - {type: node_count, ops: ["=="]}
  - {type: directed, implied: true}
choices:
  - {type: diameter, ops: ["=="], demanding: true}
  - {type: max_degree, ops: ["=="], demanding: true}
  - {type: nodes_of_degree, degree: [2, 3, 4, 5, 6], ops: ["=="], only_from: 1, demanding: true}
  - {type: average_path_length, ops: [between], demanding: true}
  - {type: clustering, ops: [between], demanding: true}
  - {type: edge_count, ops: ["==", between, between, "<=", ">="], weight: 4}
  - type: node_type_count
    attribute: road
    label: arterial
    ops: ["==", "==", between]
    only_from: 2
    only_up_to_share: 0.85
    weight: 5
  - {type: node_attribute_mean, attribute: speed, ops: [between], weight: 5}
  - {type: congested_count, ops: ["==", "==", between], only_up_to_share: 0.85, weight: 3}
  - {type: connected}
  - {type: min_degree, ops: ["=="]}
  - {type: density, ops: [between]}
fewest_demanding: 3
at_most_one_of:
  - [edge_count, density]
  - [min_degree, nodes_of_degree]
  - [connected, diameter, average_path_length]
independent: true
rounded: true
tries: 200
hidden:
  - {type: reachability}
  - {type: road_hierarchy}
  - {type: flow_balance, op: "<=", value: 0.35}
shortcuts:
  - plain_path
  - plain_star
  - plain_double_star
  - plain_ring
  - plain_ring_lattice
  - plain_binary_tree
  - plain_grid
  - plain_cliques
  - plain_complete_graph
  - plain_empty_graph
  - hub_with_spokes
  - hub_with_ring
  - hub_with_tail
  - hub_with_tree
  - hub_on_a_path
  - random_edges_on_a_tree
  - random_attachment
difficulties:
  medium: {share: 51, constraints: [5, 5]}
  hard: {share: 49, constraints: [6, 7]}
