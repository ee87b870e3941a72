definition: What the links bring to a node is within its limit.
category: logical
answers: [design]
params:
  nodes: The list of the ids that they join.
  field: The field of its entries.
  links: The list of links.
  limit: The field of a node that limits it.
statements:
  - >-
    For each of the `{{ nodes }}`, the total `{{ field }}` of the entries of `{{ links }}` that go to it is at most
    its `{{ limit }}`.
examples:
  - why: Two links add up.
    params: {nodes: n, links: e, field: kg, limit: room}
    accept:
      - {n: [{id: A, room: 5}, {id: B, room: 5}], e: [{from: A, to: B, kg: 5}]}
    reject:
      - {n: [{id: A, room: 5}, {id: B, room: 5}], e: [{from: A, to: B, kg: 3}, {from: C, to: B, kg: 3}]}
