definition: No link goes from one label to another.
category: logical
answers: [design]
params:
  links: The list of links.
  nodes: The list of the ids that they join.
  field: The field of its entries.
  source: The label at the start of a link.
  target: The label at its end.
statements:
  - >-
    None of the `{{ links }}` goes from one of the `{{ nodes }}` whose `{{ field }}` is {{ source }} to one where it
    is {{ target }}.
examples:
  - why: The other way is allowed.
    params: {nodes: n, links: e, field: id, source: A, target: B}
    accept:
      - {n: [{id: A}, {id: B}], e: [{from: B, to: A}]}
    reject:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}]}
