# yaml-language-server: $schema=../../schemas/frame.json
definition: One sentence that lists the conditions.
fallback: true
template: >
  Generate {{ thing }} that meets these conditions: {{ clauses[:-1] | join("; ") }}; and {{ clauses[-1] }}.
