definition: Whether the graph has a cycle.
conventions: >
  A cycle is a path that comes back to its first node and uses no edge twice.
  {% if directed %}It follows the directions of the edges, and two nodes that point to each other form one.{% endif %}
  {% if self_loops %}A self-loop is a cycle.{% endif %}
question: Does the graph have a cycle?
answer: yes_no
solver: peel_to_cycle
measure: has_cycle
draw:
  # Most cyclic graphs here have as few edges as the acyclic ones, so counting edges does not tell.
  cases:
    - {share: 5, shape: acyclic, answer: false, unless: [isolated_node]}
    - {share: 4, shape: nearly_acyclic, answer: true, unless: [isolated_node]}
    - {share: 1, answer: true}
examples:
  - {why: A forest has none., edges: [[0, 1], [1, 2], [3, 4]], accept: ["no"], reject: ["yes"]}
  - {why: Few edges can hold one., nodes: [3, 4], edges: [[0, 1], [1, 2], [0, 2]], accept: ["yes"], reject: ["no"]}
  - {why: Direction counts., directed: true, edges: [[0, 1], [1, 2], [0, 2]], accept: ["no"], reject: ["yes"]}
