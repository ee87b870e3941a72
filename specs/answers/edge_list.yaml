# yaml-language-server: $schema=../../schemas/answer.json
form: >
  a list in square brackets of pairs such as (u, v), in any order, with commas between them
  {% if may_be_empty %}(the list may be empty){% endif %}
constraints:
  - {type: same_edges, edges: $expected}
