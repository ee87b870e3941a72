# yaml-language-server: $schema=../../schemas/task.json
definition: Whether a path leads from one node to another.
node_range: {most: 5000}
args: {source: node, target: node}
conventions: "{% if directed %}A path follows the directions of the edges.{% endif %}"
question: Is there a path from node {{ source }} to node {{ target }}?
answer: yes_no
solver: search_for_target
measure: has_path
shortcuts:
  - target_within_two_steps
  - target_within_five_steps
  - two_steps_from_each_end
  - three_steps_from_each_end
  - both_ends_lead_on
  - busy_ends
  - as_many_edges_as_nodes
draw:
  # The first two shapes have the same degrees, so no count tells them apart.
  cases:
    - {share: 10, shape: broken_path, density: [0.5, 1], answer: false, unless: [dead_end]}
    - {share: 9, shape: long_path, density: [0.5, 1], answer: true, unless: [near]}
    - {share: 1, shape: two_parts, density: [0.4, 1], answer: true}
examples:
  - {edges: [[0, 1], [1, 2]], args: {source: 2, target: 0}, accept: ["yes"], reject: ["no"]}
  - why: Direction counts.
    directed: true
    edges: [[0, 1], [2, 1]]
    args: {source: 0, target: 2}
    accept: ["no"]
    reject: ["yes"]
