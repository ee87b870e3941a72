form: a list of {{ nodes }} in square brackets, in any order, with commas between them (the list may be empty)
constraints:
  - {type: same_nodes, nodes: $expected}
