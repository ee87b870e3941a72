definition: Whether a path leads from one node to another.
args: {source: node, target: node}
conventions: "{% if directed %}A path follows the directions of the edges.{% endif %}"
question: Is there a path from node {{ source }} to node {{ target }}?
answer: yes_no
solver: search_for_target
measure: has_path
draw:
  # Both answers get the same shape, so the look of the graph says nothing.
  cases:
    - {share: 4, shape: two_parts, density: [0.4, 1], answer: true, unless: [near]}
    - {share: 1, shape: two_parts, density: [0.4, 1], answer: true, when: [near]}
    - {share: 5, shape: two_parts, density: [0.4, 1], answer: false, unless: [dead_end]}
examples:
  - {edges: [[0, 1], [1, 2]], args: {source: 2, target: 0}, accept: ["yes"], reject: ["no"]}
  - why: Direction counts.
    directed: true
    edges: [[0, 1], [2, 1]]
    args: {source: 0, target: 2}
    accept: ["no"]
    reject: ["yes"]
