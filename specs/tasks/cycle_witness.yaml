# yaml-language-server: $schema=../../schemas/task.json
definition: Whether the graph has a cycle, with such a cycle.
node_range: {most: 1000}
conventions: >
  A cycle is a path that comes back to its first node, and otherwise uses no node or edge twice.
  {% if directed %}It follows the directions of the edges, and two nodes that point to each other form one.{% endif %}
  {% if self_loops %}A self-loop is a cycle.{% endif %}
  If the answer is yes, give any one cycle. You need not repeat its first node at its end.
question: Does the graph have a cycle?
answer: witnessed
may_be_none: true
solver: trace_cycle
measure: cycle_exists
constraints:
  - {type: says_yes}
  - {type: is_cycle}
shortcuts:
  - triangle_or_square_as_witness
  - one_walk_to_a_cycle
  - two_walks_by_hubs_to_a_cycle
  - one_walk_by_low_degrees_to_a_cycle
draw:
  directed: false
  # One problem in twenty is a plain random graph or forest.
  cases:
    - {share: 19, shape: long_cycle_among_trees, defeats: all, defeats_from: 11}
    - {share: 19, shape: opened_cycle_among_trees, answer: none}
    - {share: 1}
    - {share: 1, shape: acyclic, answer: none, unless: [isolated_node]}
examples:
  - edges: [[0, 1], [1, 2], [0, 2], [2, 3]]
    accept: ["yes, [0, 1, 2]", "yes, [2, 1, 0, 2]"]
    reject: ["no", "yes", "yes, [2, 3, 2]"]
  - {edges: [[0, 1], [1, 2]], accept: ["no"], reject: ["yes, [0, 1, 2]"]}
