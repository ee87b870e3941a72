definition: What the links bring to a node meets its demand.
category: logical
answers: [design]
params:
  field: The field of its entries.
  links: The list of links.
  amounts: The least for each id.
statements:
  - >-
    The total `{{ field }}` of the entries of `{{ links }}` that go to each id is at least this: {{ amounts }}.
examples:
  - why: Two links add up.
    params: {links: e, field: kg, amounts: {B: 6}}
    accept:
      - {e: [{from: A, to: B, kg: 3}, {from: C, to: B, kg: 3}]}
    reject:
      - {e: [{from: A, to: B, kg: 3}]}
