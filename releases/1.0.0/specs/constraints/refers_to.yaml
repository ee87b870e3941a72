definition: A field holds an id of another list.
category: attribute
answers: [design]
params:
  field: The field of its entries.
  of: The list.
  targets: The list that is named.
statements:
  - >-
    The `{{ field }}` of each entry of `{{ of }}` is the id of one of the `{{ targets }}`.
examples:
  - why: There is no C.
    params: {of: n, field: x, targets: m}
    accept:
      - {n: [{x: A}], m: [{id: A}, {id: B}]}
    reject:
      - {n: [{x: C}], m: [{id: A}, {id: B}]}
