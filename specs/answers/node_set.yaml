# yaml-language-server: $schema=../../schemas/answer.json
form: >
  a list of {{ nodes }} in square brackets, in any order, with commas between them
  {% if may_be_empty %}(the list may be empty){% endif %}
constraints:
  - {type: same_nodes, nodes: $expected}
