# yaml-language-server: $schema=../../schemas/task.json
definition: Whether a path leads from one node to another, with such a path.
node_range: {most: 1000}
args: {source: node, target: node}
conventions: >
  {% if directed %}A path follows the directions of the edges.{% endif %}
  If the answer is yes, give any one path, from its start to its end.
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
shortcuts:
  - three_edges_as_witness
  - one_walk_to_the_target
  - one_walk_by_hubs_to_the_target
  - one_walk_by_low_degrees_to_the_target
  - one_walk_by_outlook_to_the_target
draw:
  directed: false
  # One problem in twenty is a plain random graph in two parts.
  cases:
    - {share: 19, shape: ends_in_one_maze, defeats: all, defeats_from: 11}
    - {share: 19, shape: ends_in_two_mazes, answer: none}
    - {share: 1, shape: two_parts}
    - {share: 1, shape: two_parts, answer: none, unless: [dead_end]}
examples:
  - edges: [[0, 1], [1, 2]]
    args: {source: 2, target: 0}
    accept: ["yes, [2, 1, 0]", "Yes: 2 -> 1 -> 0"]
    reject: ["no", "yes", "yes, [2, 0]"]
  - {nodes: [0, 1], args: {source: 0, target: 1}, accept: ["no", none], reject: ["yes", "yes, [0, 1]"]}
