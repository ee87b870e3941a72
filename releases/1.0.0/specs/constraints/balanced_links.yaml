definition: The degrees of the nodes are near each other.
category: structural
answers: [design]
params:
  direction: incoming or outgoing.
  links: The list of links.
  nodes: The list of the ids that they join.
  at_most: The highest.
  but: The ids that are left out.
statements:
  - >-
    The numbers of {{ direction }} `{{ links }}` of any two `{{ nodes }}` differ by at most {{ at_most }}.
  - >-
    The numbers of {{ direction }} `{{ links }}` of any two `{{ nodes }}` differ by at most {{ at_most }}, leaving
    aside: {{ but }}.
examples:
  - why: A is left out.
    params: {nodes: n, links: e, direction: outgoing, at_most: 0, but: [A]}
    accept:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: A, to: B}]}
    reject:
      - {n: [{id: A}, {id: B}, {id: C}], e: [{from: B, to: A}]}
