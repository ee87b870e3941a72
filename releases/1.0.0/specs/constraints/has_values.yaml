definition: A field has a given value for each id.
category: attribute
answers: [design]
params:
  field: The field of its entries.
  of: The list.
  values: The value for each id.
statements:
  - >-
    The `{{ field }}` of the `{{ of }}` is given: {{ values }}.
examples:
  - why: A has another.
    params: {of: n, field: x, values: {A: 1}}
    accept:
      - {n: [{id: A, x: 1}]}
    reject:
      - {n: [{id: A, x: 2}]}
      - {n: []}
