definition: The number of entries of a list, or of those with a label, is within bounds.
category: attribute
answers: [design]
params:
  of: The list.
  at_least: The lowest.
  at_most: The highest.
  field: The field of its entries.
  label: The value of `field` that selects the entries.
statements:
  - >-
    `{{ of }}` has at least {{ at_least }} entries.
  - >-
    `{{ of }}` has at most {{ at_most }} entries.
  - >-
    `{{ of }}` has from {{ at_least }} to {{ at_most }} entries.
  - >-
    The `{{ field }}` is {{ label }} in at least {{ at_least }} of the entries of `{{ of }}`.
  - >-
    The `{{ field }}` is {{ label }} in at most {{ at_most }} of the entries of `{{ of }}`.
examples:
  - why: Other labels do not count.
    params: {of: n, field: x, label: H, at_least: 2}
    accept:
      - {n: [{x: H}, {x: H}]}
    reject:
      - {n: [{x: H}, {x: Z}]}
