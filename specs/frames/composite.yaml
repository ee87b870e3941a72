# yaml-language-server: $schema=../../schemas/frame.json
definition: A sentence for each condition.
fallback: true
template: >
  Design {{ thing }} such that {{ clauses[0] }}.
  {% for clause in clauses[1:-1] %}{{ loop.cycle("In addition,", "Also,", "Next,") }} {{ clause }}. {% endfor %}
  Finally, {{ clauses[-1] }}.
