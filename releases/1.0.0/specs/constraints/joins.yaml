definition: Every link has known ends.
category: structural
answers: [design]
params:
  links: The list of links.
  sources: The list that `from` names.
  targets: The list that is named.
statements:
  - >-
    In each entry of `{{ links }}`, `from` is the id of one of the `{{ sources }}`, and `to` that of one of the
    `{{ targets }}`.
examples:
  - why: There is no C.
    params: {links: e, sources: n, targets: n}
    accept:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: B}]}
    reject:
      - {n: [{id: A}, {id: B}], e: [{from: A, to: C}]}
