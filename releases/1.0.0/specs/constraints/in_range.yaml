definition: A number in every entry is within bounds.
category: attribute
answers: [design]
params:
  field: The field of its entries.
  of: The list.
  at_least: The lowest.
  at_most: The highest.
  above: A bound that is not included.
statements:
  - >-
    Every `{{ field }}` in `{{ of }}` is from {{ at_least }} to {{ at_most }}.
  - >-
    Every `{{ field }}` in `{{ of }}` is over {{ above }} and at most {{ at_most }}.
  - >-
    Every `{{ field }}` in `{{ of }}` is over {{ above }}.
  - >-
    Every `{{ field }}` in `{{ of }}` is at least {{ at_least }}.
  - >-
    Every `{{ field }}` in `{{ of }}` is at most {{ at_most }}.
examples:
  - why: Only the upper bound is included.
    params: {of: n, field: x, above: 0, at_most: 3}
    accept:
      - {n: [{x: 3}, {x: 0.5}]}
    reject:
      - {n: [{x: 0}]}
      - {n: [{x: 1}, {x: 3.1}]}
