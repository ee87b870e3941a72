definition: Every ordered pair has several routes that share no link.
category: structural
answers: [design]
params:
  nodes: The list of the ids that they join.
  at_least: The lowest.
  links: The list of links.
statements:
  - >-
    From each of the `{{ nodes }}` to each other there are at least {{ at_least }} routes that share none of their
    `{{ links }}`.
examples:
  - why: A ring has one route.
    params: {nodes: n, links: e, at_least: 2}
    accept:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: A, to: B}, {from: B, to: C}, {from: C, to: A}, {from: B, to: A},
           {from: C, to: B}, {from: A, to: C}]}
    reject:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: A, to: B}, {from: B, to: C}, {from: C, to: A}]}
