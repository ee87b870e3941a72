definition: A request in the first person.
template: >
  I need {{ thing }} for a study. Could you make it so that {{ clauses[:-1] | join(", ") }}, and {{ clauses[-1] }}?
