definition: Every node is a few links from every other.
category: structural
answers: [design]
params:
  nodes: The list of the ids that they join.
  at_most: The highest.
  links: The list of links.
statements:
  - >-
    Each of the `{{ nodes }}` can be reached from each other by at most {{ at_most }} `{{ links }}`.
examples:
  - why: A ring of three needs two.
    params: {nodes: n, links: e, at_most: 1}
    accept:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}, {from: B, to: A}]}
    reject:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: A, to: B}, {from: B, to: C}, {from: C, to: A}]}
