definition: The links make a bipartite graph on two lists.
category: structural
answers: [design]
params:
  links: The list of links.
  one: One side.
  other: The other side.
statements:
  - >-
    None of the `{{ links }}` joins two `{{ one }}` or two `{{ other }}`.
examples:
  - why: A and B are on one side.
    params: {links: e, one: n, other: m}
    accept:
      - {n: [{id: A}, {id: B}], m: [{id: C}], e: [{from: A, to: C}]}
    reject:
      - {n: [{id: A}, {id: B}], m: [{id: C}], e: [{from: A, to: B}]}
