# yaml-language-server: $schema=../../schemas/task.json
kind: generation
definition: Make the graph of who talks to whom in a network of IoT devices.
source: iot23
answer: graph
things: [an IoT network, an IoT traffic graph, an IoT communication graph]
voice:
  backgrounds:
    - Our client wrote up an acceptance test for the intrusion detector, and I have to come up with the data.
    - I'm writing a forensics lab, and I'm picky about the data because the questions depend on it.
    - I'm writing an end-to-end test for our monitoring dashboard, and the input has to trigger a specific alert rule.
    - Our botnet captures are confidential, so I need synthetic data with a similar profile to publish.
    - I'm stuck on a capture-the-flag puzzle, where the checker only accepts a very particular input.
    - Our red team sent me their wish list for the next training scenario.
  uses:
    - an acceptance test that our client specified
    - a challenge in our forensics lab
    - a capture-the-flag puzzle
    - an assignment in my network security course
    - a coding contest
  verbs: [generate, design, put together, create]
  legend: >-
    Each node is a host, which is anything with a network address. Each edge is a link from a host that starts traffic
    to the host that receives it. Those two are peers.
  labels:
    endpoint: endpoint(s)
    gateway: gateway(s)
    server: external server(s)
    broadcast: broadcast address(es)
    dns: DNS
    http: HTTP
    https: HTTPS
    ntp: NTP
    icmp: ICMP
    custom: a custom protocol
  prose:
    max_degree:
      clauses: ["the best-connected {{ node }} should have {{ value }} peer(s)"]
      topic: degrees
    nodes_of_degree:
      sentences:
        - "it's oddly specific, but I also need {{ value }} {{ node }}(s) with {{ degree }}"
        - "the catch is that {{ value }} {{ node }}(s) should have {{ degree }}"
        - "lastly, there should be {{ value }} {{ node }}(s) with {{ degree }}"
      absent:
        clauses: ["no {{ node }} should have {{ degree }}"]
      words:
        degree: {"1": just one peer, "2": two peers, "3": three peers}
      topic: degrees
    node_type_count:
      parts: ["{{ value }} (is a|are) {{ label }}"]
      topic: labels
    node_type_share:
      clauses: ["{{ value }} of the hosts should be {{ label }}"]
      topic: labels
    edge_type_count:
      clauses: ["{{ value }} of the links should carry {{ label }} traffic"]
      topic: edge_labels
    edge_type_share:
      clauses: ["{{ value }} of the links should use {{ label }}"]
      topic: edge_labels
    must_connect:
      clauses: ["every {{ label }} should be linked to a {{ other }}"]
      topic: links
    must_not_connect:
      clauses: ["no {{ label }} should be linked to a {{ other }}"]
      topic: links
nouns:
  node: [host, device, machine]
  edge: [link]
  neighbor: [peer]
attributes:
  type:
    of: nodes
    meaning: whether it is an endpoint (an end device), a local gateway, an external server, or a broadcast address
    values: {endpoint: [end point], gateway: [], server: [external server], broadcast: [broadcast address, broadcast addresses]}
  protocol:
    of: edges
    meaning: the protocol that most of its traffic uses
    values: {dns: [], http: [], https: [], ntp: [], icmp: [], custom: [custom protocol]}
  pattern:
    of: edges
    meaning: how its traffic is spread over time
    values: {sporadic: [], steady: [], bursty: []}
  flows: {of: edges, meaning: the number of flows (separate connections) that it carries, limits: [1, 10000]}
  status:
    of: edges
    meaning: whether any of its traffic is malicious
    values: {normal: [], anomalous: [anomaly]}
always:
  - {type: node_count, ops: ["=="]}
  - {type: directed, implied: true}
choices:
  - {type: max_degree, ops: ["=="], demanding: true}
  - {type: diameter, ops: ["=="], demanding: true}
  - {type: nodes_of_degree, degree: [1, 2, 3], ops: ["=="], only_from: 1, demanding: true}
  - {type: average_path_length, ops: [between], demanding: true}
  - {type: node_type_count, attribute: type, ops: ["==", "==", between], only_from: 1, only_up_to_share: 0.75, weight: 8}
  - {type: node_type_share, attribute: type, label: [endpoint, server], ops: [">="], only_from: 0.4}
  - {type: edge_count, ops: ["==", between, between, "<=", ">="], weight: 4}
  - type: edge_type_count
    attribute: protocol
    label: [dns, http, https, ntp, icmp]
    ops: ["==", "==", between]
    only_from: 1
    weight: 4
  - type: edge_type_share
    attribute: protocol
    label: [dns, http, https, custom]
    ops: [">="]
    only_from: 0.45
    weight: 2
  - {type: edge_type_count, attribute: pattern, label: [steady, bursty], ops: ["==", between], only_from: 1, weight: 3}
  - {type: edge_type_count, attribute: status, label: anomalous, ops: ["==", "==", between], weight: 4}
  - {type: edge_attribute_max, attribute: flows, ops: [between, "<=", ">="], only_from: 10, weight: 2}
  - {type: must_connect, attribute: type, label: [server, gateway], other: endpoint, only: true, weight: 2}
  - {type: must_not_connect, attribute: type, label: [gateway, broadcast], other: server, only: true, weight: 2}
fewest_demanding: 3
at_most_one_of:
  - [diameter, average_path_length]
  - [node_type_count, node_type_share]
  - [node_type_share, edge_type_share]
  - [edge_type_count, edge_type_share]
independent: true
rounded: true
tries: 600
hidden:
  - {type: reachability}
  - {type: endpoints_apart}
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
  medium: {share: 1, constraints: [5, 5]}
  hard: {share: 1, constraints: [6, 7]}
