definition: Whether an edge leads from one node to another.
args: {source: node, target: node}
question: Is there an edge from node {{ source }} to node {{ target }}?
answer: yes_no
solver: look_up_edge
measure: has_edge
draw:
  cases:
    - {answer: true}
    - {answer: false, unless: [dead_end]}
examples:
  - {edges: [[0, 1]], args: {source: 1, target: 0}, accept: ["yes"], reject: ["no"]}
  - {why: Direction counts., directed: true, edges: [[0, 1]], args: {source: 1, target: 0}, accept: ["no"], reject: ["yes"]}
