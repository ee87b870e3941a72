# yaml-language-server: $schema=../../schemas/frame.json
definition: A request in the first person.
fallback: true
template: >
  I need {{ thing }} for a study. Could you make it so that {{ clauses[:-1] | join(", ") }}, and {{ clauses[-1] }}?
