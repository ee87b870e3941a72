# yaml-language-server: $schema=../../schemas/prompt.json
definition: The instruction, the definitions that it needs, and the form of the answer.
asks: generation
template: |
  {{ instruction }}

  {% if definitions %}
  Notes:
  {% endif %}
  {% for line in definitions %}
  - {{ line }}
  {% endfor %}
  {% if definitions %}

  {% endif %}
  Put your final answer between <answer> and </answer>, as {{ answer_form }}
