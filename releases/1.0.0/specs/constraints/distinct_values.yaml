definition: A field has few different values.
category: structural
answers: [design]
params:
  of: The list.
  at_most: The highest.
  field: The field of its entries.
statements:
  - >-
    `{{ of }}` has at most {{ at_most }} different values of `{{ field }}`.
examples:
  - why: Their size does not matter.
    params: {of: n, field: x, at_most: 2}
    accept:
      - {n: [{x: 1}, {x: 99}, {x: 99}]}
    reject:
      - {n: [{x: 1}, {x: 2}, {x: 3}]}
