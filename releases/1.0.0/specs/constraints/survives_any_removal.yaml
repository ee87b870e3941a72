definition: The nodes stay strongly connected without any one link.
category: structural
answers: [design]
params:
  links: The list of links.
  nodes: The list of the ids that they join.
statements:
  - >-
    If any one of the `{{ links }}` is removed, there is still a route from each of the `{{ nodes }}` to each other.
examples:
  - why: A ring needs every link.
    params: {nodes: n, links: e}
    accept:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: A, to: B}, {from: B, to: C}, {from: C, to: A}, {from: B, to: A},
           {from: C, to: B}, {from: A, to: C}]}
    reject:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: A, to: B}, {from: B, to: C}, {from: C, to: A}]}
