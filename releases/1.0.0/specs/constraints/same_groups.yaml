definition: The groups are the stored ones, in any order.
category: value
answers: [node_groups]
params:
  groups: The right groups.
examples:
  - {why: Each comes once., params: {groups: [[0, 1], [2]]}, accept: [[[2], [1, 0]]], reject: [[[0, 1, 2]], [[0, 1], [2], [2]]]}
