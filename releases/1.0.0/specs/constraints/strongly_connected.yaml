definition: There is a route from every node to every other.
category: structural
answers: [design]
params:
  links: The list of links.
  nodes: The list of the ids that they join.
statements:
  - >-
    The `{{ links }}` give a route from each of the `{{ nodes }}` to each other.
examples:
  - why: There is no way back.
    params: {nodes: n, links: e}
    accept:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}, {from: B, to: A}]}
    reject:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}]}
