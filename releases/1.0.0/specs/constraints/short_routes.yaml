definition: The shortest route of every ordered pair is under a bound.
category: logical
answers: [design]
params:
  nodes: The list of the ids that they join.
  links: The list of links.
  field: The field of its entries.
  under: A bound that is not included.
statements:
  - >-
    From each of the `{{ nodes }}` to each other, some route of `{{ links }}` has a total `{{ field }}` under
    {{ under }}.
examples:
  - why: The bound is not included.
    params: {nodes: n, links: e, field: km, under: 5}
    accept:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B, km: 4.5}, {from: B, to: A, km: 4.5}]}
    reject:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B, km: 5}, {from: B, to: A, km: 5}]}
