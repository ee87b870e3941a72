definition: One sentence that lists the conditions.
template: >
  Generate {{ thing }} that meets these conditions: {{ clauses[:-1] | join("; ") }}; and {{ clauses[-1] }}.
