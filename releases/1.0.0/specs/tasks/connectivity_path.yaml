definition: Whether a path leads from one node to another, with such a path.
args: {source: node, target: node}
conventions: >
  {% if directed %}A path follows the directions of the edges.{% endif %} If there is such a path, give any one.
question: Is there a path from node {{ source }} to node {{ target }}?
answer: witnessed
may_be_none: true
solver: trace_path
measure: path_exists
constraints:
  - {type: says_yes}
  - {type: starts_at, node: $source}
  - {type: ends_at, node: $target}
  - {type: follows_edges}
draw:
  directed: false
  cases:
    - {share: 4, shape: two_parts, unless: [near]}
    - {share: 1, shape: two_parts, when: [near]}
    - {share: 5, shape: two_parts, answer: none, unless: [dead_end]}
examples:
  - edges: [[0, 1], [1, 2]]
    args: {source: 2, target: 0}
    accept: ["yes, [2, 1, 0]", "Yes: 2 -> 1 -> 0"]
    reject: ["no", "yes", "yes, [2, 0]"]
  - {nodes: [0, 1], args: {source: 0, target: 1}, accept: ["no", none], reject: ["yes", "yes, [0, 1]"]}
