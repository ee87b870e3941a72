form: a list in square brackets of pairs such as (u, v), in any order, with commas between them (the list may be empty)
constraints:
  - {type: same_edges, edges: $expected}
