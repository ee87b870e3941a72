form: a list of groups, each a list of {{ nodes }} in square brackets, such as [[u, v], [w]], in any order
constraints:
  - {type: same_groups, groups: $expected}
