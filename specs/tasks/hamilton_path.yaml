# yaml-language-server: $schema=../../schemas/task.json
definition: A path that visits every node exactly once.
node_range: {most: 50, because: no solver would be sure to finish on more}
conventions: >
  A Hamilton path follows the edges{% if directed %} in their directions{% endif %} and visits every node exactly
  once. It may start and end at any nodes, and does not return to its start. Any such path will do.
question: What is a Hamilton path of the graph?
answer: node_sequence
may_be_none: true
solver: search_hamilton_with_dead_ends
measure: has_hamilton_path
constraints:
  - {type: covers_all_nodes}
  - {type: no_repeats}
  - {type: follows_edges}
shortcuts:
  - walk_as_listed
  - walk_to_least_degree
  - walk_to_fewest_ways_on
  - walk_to_fewest_ways_in
  - walk_to_greatest_degree
  - walk_with_rotations
draw:
  # One problem in twenty is a plain random graph, so that it is never safe to rule the obvious answer out.
  cases:
    - {share: 19, shape: bypassed_hamiltonian, defeats: all, defeats_from: 8, spares_under: {walk_with_rotations: 9}}
    - {share: 1, shape: hamiltonian}
blueprints:
  growing:
    function: planted_hamilton_path
    planted: true
    shortcuts:
      - walk_as_listed
      - walk_to_fewest_ways_on
      - walk_to_fewest_ways_in
      - take_forced_edges_with_restarts
    answer_bytes_per_node: 8
examples:
  - edges: [[0, 1], [1, 2], [2, 0], [2, 3]]
    accept: ["[3, 2, 0, 1]", "[0, 1, 2, 3]"]
    reject: ["[0, 1, 2]", "[0, 2, 1, 3]", "[3, 2, 0, 1, 2]", none]
  - {why: A star has none., edges: [[0, 1], [0, 2], [0, 3]], accept: [none], reject: ["[1, 0, 2, 3]"]}
