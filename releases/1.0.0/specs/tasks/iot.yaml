kind: generation
definition: Make the graph of who talks to whom in a network of IoT devices.
source: iot23
answer: graph
things: [an IoT network, a smart-home network]
nouns:
  node: [host, device, machine]
  edge: [link]
attributes:
  type:
    of: nodes
    meaning: whether it is an end device, a local gateway, a server outside, or a broadcast address
    values: {endpoint: [end point], gateway: [], server: [], broadcast: []}
  protocol:
    of: edges
    meaning: what most of its traffic uses
    values: {dns: [], http: [], https: [], ntp: [], icmp: [], custom: []}
  pattern:
    of: edges
    meaning: how its traffic is spread over time
    values: {sporadic: [], steady: [], bursty: []}
  flows: {of: edges, meaning: the number of flows that it carries}
  status:
    of: edges
    meaning: whether any of its traffic is malicious
    values: {normal: [], anomalous: [anomaly]}
always:
  - {type: node_count, ops: ["=="]}
  - {type: directed}
choices:
  - {type: node_type_count, attribute: type, weight: 4}
  - {type: node_type_share, attribute: type, label: [endpoint, server]}
  - {type: edge_count, weight: 2}
  - {type: edge_type_share, attribute: protocol, weight: 3}
  - {type: edge_type_count, attribute: pattern, weight: 2}
  - {type: edge_type_count, attribute: status, label: anomalous, weight: 2}
  - {type: edge_attribute_max, attribute: flows, ops: [between, "<=", ">="]}
  - {type: must_connect, attribute: type, label: [server, gateway], other: endpoint, only: true}
  - {type: must_not_connect, attribute: type, label: [gateway, broadcast], other: server, only: true}
  - {type: max_degree}
  - {type: diameter}
hidden:
  - {type: reachability, required: true}
  - {type: gateway_rule, required: true}
difficulties:
  medium: {share: 1, constraints: [4, 5]}
  hard: {share: 1, constraints: [6, 6]}
