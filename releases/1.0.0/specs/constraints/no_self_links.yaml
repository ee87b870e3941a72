definition: No link is a loop.
category: structural
answers: [design]
params:
  links: The list of links.
statements:
  - >-
    None of the `{{ links }}` goes from an id to that same id.
examples:
  - why: A is linked to itself.
    params: {links: e}
    accept:
      - {e: [{from: A, to: B}]}
    reject:
      - {e: [{from: A, to: A}]}
