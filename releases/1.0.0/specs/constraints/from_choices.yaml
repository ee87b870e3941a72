definition: A field has one of some values.
category: attribute
answers: [design]
params:
  field: The field of its entries.
  of: The list.
  choices: The allowed values.
statements:
  - >-
    Every `{{ field }}` in `{{ of }}` is one of: {{ choices }}.
examples:
  - why: Case matters.
    params: {of: n, field: x, choices: [H]}
    accept:
      - {n: [{x: H}]}
    reject:
      - {n: [{x: h}]}
