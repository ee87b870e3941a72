kind: generation
definition: Make a network of freeway sensors.
source: pems_bay
answer: graph
things: [a freeway network, a highway traffic network]
nouns:
  node: [sensor, detector, station]
  edge: [link, road segment, segment, road link]
attributes:
  road:
    of: nodes
    meaning: the class of its road
    values: {arterial: [artery], feeder: []}
  speed: {of: nodes, meaning: its rush-hour speed in mph as a number}
always:
  - {type: node_count, ops: ["=="]}
  - {type: directed}
choices:
  - {type: edge_count, weight: 3}
  - {type: node_type_count, attribute: road, label: arterial, weight: 3}
  - {type: node_attribute_mean, attribute: speed, weight: 3}
  - {type: congested_count, weight: 2}
  - {type: connected}
  - {type: diameter}
  - {type: density}
  - {type: max_degree}
  - {type: min_degree}
  - {type: average_path_length}
hidden:
  - {type: reachability, required: true}
  - {type: road_hierarchy}
  - {type: flow_balance, op: "<=", value: 0.35}
difficulties:
  medium: {share: 51, constraints: [4, 5]}
  hard: {share: 49, constraints: [6, 6]}
