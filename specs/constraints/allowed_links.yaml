# yaml-language-server: $schema=../../schemas/constraint.json
definition: Every link is one of those on offer.
category: structural
answers: [design]
params:
  links: The list of links.
  options: For each id, the ids to which a link from it may go.
statements:
  - >-
    The `{{ links }}` may go only from an id to those that are listed after it: {{ options }}.
examples:
  - why: A link is allowed in one direction, and need not be used.
    params: {links: e, options: {A: [B, C]}}
    accept:
      - {e: [{from: A, to: B}]}
      - {e: []}
    reject:
      - {e: [{from: B, to: A}]}
      - {e: [{from: A, to: D}]}
