# yaml-language-server: $schema=../../schemas/task.json
definition: Whether the graph has a cycle.
node_range: {most: 1000}
conventions: >
  A cycle is a path of one or more edges that comes back to its first node and uses no edge twice.
  {% if directed %}It follows the directions of the edges, and two nodes that point to each other form one.{% endif %}
  {% if self_loops %}A self-loop is a cycle.{% endif %}
question: Does the graph have a cycle?
answer: yes_no
solver: peel_to_cycle
measure: has_cycle
shortcuts:
  - as_many_edges_as_nodes
  - few_dead_ends
  - left_after_two_peelings
  - cycle_of_up_to_four_edges
  - one_walk_comes_back
  - first_walk_comes_back
draw:
  # The first two shapes have the same degrees, so no count tells them apart.
  cases:
    - {share: 10, shape: broken_cycle, answer: false}
    - share: 9
      shape: hidden_cycle
      answer: true
      defeats: [one_walk_comes_back, first_walk_comes_back]
      defeats_from: 8
    - {share: 1, shape: nearly_acyclic, answer: true, unless: [isolated_node]}
examples:
  - {why: A forest has none., edges: [[0, 1], [1, 2], [3, 4]], accept: ["no"], reject: ["yes"]}
  - {why: Few edges can hold one., nodes: [3, 4], edges: [[0, 1], [1, 2], [0, 2]], accept: ["yes"], reject: ["no"]}
  - {why: Direction counts., directed: true, edges: [[0, 1], [1, 2], [0, 2]], accept: ["no"], reject: ["yes"]}
