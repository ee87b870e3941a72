# yaml-language-server: $schema=../../schemas/task.json
definition: Whether an edge leads from one node to another.
node_range: {most: 5000}
args: {source: node, target: node}
conventions: >
  {% if directed %}An edge in the opposite direction does not count.{% endif %}
question: Is there an edge from node {{ source }} to node {{ target }}?
answer: yes_no
solver: look_up_edge
measure: has_edge
shortcuts: [busy_ends, ends_share_a_neighbor]
draw:
  # The two shapes have the same degrees, also at the nodes that are asked about.
  cases:
    - {shape: edge_kept, answer: true}
    - {shape: edge_moved, answer: false, unless: [dead_end]}
examples:
  - {edges: [[0, 1]], args: {source: 1, target: 0}, accept: ["yes"], reject: ["no"]}
  - {why: Direction counts., directed: true, edges: [[0, 1]], args: {source: 1, target: 0}, accept: ["no"], reject: ["yes"]}
