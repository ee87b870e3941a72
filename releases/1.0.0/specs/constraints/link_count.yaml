definition: The degree of each node, or of some, is within bounds.
category: structural
answers: [design]
params:
  nodes: The list of the ids that they join.
  at_least: The lowest.
  direction: incoming or outgoing.
  links: The list of links.
  at_most: The highest.
  ids: The ids that it is about.
  field: The field of its entries.
  label: The value of `field` that selects the entries.
statements:
  - >-
    Each of the `{{ nodes }}` has at least {{ at_least }} {{ direction }} `{{ links }}`.
  - >-
    Each of the `{{ nodes }}` has at most {{ at_most }} {{ direction }} `{{ links }}`.
  - >-
    Each of the `{{ nodes }}` has from {{ at_least }} to {{ at_most }} {{ direction }} `{{ links }}`.
  - >-
    These `{{ nodes }}` have at least {{ at_least }} {{ direction }} `{{ links }}` each: {{ ids }}.
  - >-
    Each of the `{{ nodes }}` whose `{{ field }}` is {{ label }} has at least {{ at_least }} {{ direction }}
    `{{ links }}`.
  - >-
    These `{{ nodes }}` have at most {{ at_most }} {{ direction }} `{{ links }}` each: {{ ids }}.
examples:
  - why: Nothing leads to A.
    params: {nodes: n, links: e, direction: incoming, at_least: 1}
    accept:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}, {from: B, to: A}]}
    reject:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}]}
