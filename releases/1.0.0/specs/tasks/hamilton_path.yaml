definition: A path that visits every node exactly once.
conventions: >
  A Hamilton path follows the edges{% if directed %} in their directions{% endif %} and visits every node exactly
  once. It does not return to its start. Any such path will do.
question: What is a Hamilton path of the graph?
answer: node_sequence
may_be_none: true
solver: backtrack_hamilton
measure: has_hamilton_path
constraints:
  - {type: covers_all_nodes}
  - {type: no_repeats}
  - {type: follows_edges}
draw:
  cases:
    - {shape: hamiltonian}
examples:
  - edges: [[0, 1], [1, 2], [2, 0], [2, 3]]
    accept: ["[3, 2, 0, 1]", "[0, 1, 2, 3]"]
    reject: ["[0, 1, 2]", "[0, 2, 1, 3]", "[3, 2, 0, 1, 2]", none]
  - {why: A star has none., edges: [[0, 1], [0, 2], [0, 3]], accept: [none], reject: ["[1, 0, 2, 3]"]}
