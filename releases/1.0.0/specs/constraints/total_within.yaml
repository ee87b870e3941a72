definition: The sum of a field is within a budget.
category: logical
answers: [design]
params:
  field: The field of its entries.
  of: The list.
  at_most: The highest.
statements:
  - >-
    The total `{{ field }}` of the `{{ of }}` is at most {{ at_most }}.
examples:
  - why: Decimals add up exactly.
    params: {of: n, field: x, at_most: 0.3}
    accept:
      - {n: [{x: 0.1}, {x: 0.2}]}
    reject:
      - {n: [{x: 0.2}, {x: 0.2}]}
