definition: The design has just these lists.
category: attribute
answers: [design]
params:
  lists: The names of the lists.
statements:
  - >-
    The design has these lists and no other keys: {{ lists }}.
examples:
  - why: An extra key counts too.
    params: {lists: [n]}
    accept:
      - {n: []}
    reject:
      - {}
      - {n: [], m: []}
      - {n: 3}
