definition: One field is within multiples of another.
category: logical
answers: [design]
params:
  of: The list.
  field: The field of its entries.
  at_least: The lowest.
  at_most: The highest.
  per: The field that it is compared with.
statements:
  - >-
    In each of the `{{ of }}`, the `{{ field }}` is from {{ at_least }} to {{ at_most }} times the `{{ per }}`.
examples:
  - why: The bounds are exact.
    params: {of: n, field: x, per: d, at_least: 1.1, at_most: 1.5}
    accept:
      - {n: [{x: 110, d: 100}]}
    reject:
      - {n: [{x: 151, d: 100}]}
