# yaml-language-server: $schema=../../schemas/constraint.json
definition: The reply gives a total with its path. `has_weight` checks that it is the right one.
category: value
answers: [path_with_total]
examples:
  - why: The nodes alone are not enough.
    edges: [[0, 1, 2], [1, 2, 3]]
    accept: [{route: [0, 1, 2], total: 5}]
    reject: [{route: [0, 1, 2], total: null}]
