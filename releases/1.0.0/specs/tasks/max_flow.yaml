definition: The most that can flow from one node to another, with the weights as capacities.
graph: {weighted: true}
args: {source: node, target: node}
conventions: >
  The weight of an edge is its capacity.
  {% if directed %}Flow follows the directions of the edges.{% else %}An edge can carry flow either way.{% endif %}
question: What is the maximum flow from node {{ source }} to node {{ target }}?
answer: integer
solver: edmonds_karp
measure: max_flow
draw:
  # In most random graphs the flow is all that its two ends allow, which takes no search to find.
  cases:
    - {shape: connected, at_least: 1}
    - {shape: bottleneck, at_least: 1, unless: [fills_an_end]}
examples:
  - why: The narrowest point is at neither end.
    directed: true
    edges: [[0, 1, 9], [1, 2, 2], [2, 3, 9], [0, 3, 1]]
    args: {source: 0, target: 3}
    accept: ["3"]
    reject: ["10", "2"]
