form: the name of one node
constraints:
  - {type: one_of, nodes: $expected}
