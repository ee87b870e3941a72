definition: No link is there twice in one direction.
category: structural
answers: [design]
params:
  links: The list of links.
statements:
  - >-
    No two `{{ links }}` have both the same `from` and the same `to`.
examples:
  - why: The way back is another link.
    params: {links: e}
    accept:
      - {e: [{from: A, to: B}, {from: B, to: A}]}
    reject:
      - {e: [{from: A, to: B}, {from: A, to: B}]}
