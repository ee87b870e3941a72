definition: The links make an acyclic graph.
category: structural
answers: [design]
params:
  links: The list of links.
statements:
  - >-
    The `{{ links }}` form no directed cycle.
examples:
  - why: Direction matters.
    params: {links: e}
    accept:
      - {e: [{from: A, to: B}, {from: B, to: C}, {from: A, to: C}]}
    reject:
      - {e: [{from: A, to: B}, {from: B, to: C}, {from: C, to: A}]}
      - {e: [{from: A, to: A}]}
