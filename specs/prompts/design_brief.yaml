# yaml-language-server: $schema=../../schemas/prompt.json
definition: The problem, the meaning of its fields, and its numbered rules.
asks: design
template: |
  {{ brief }}

  {% for line in definitions %}
  {{ line }}
  {% endfor %}
  {% if definitions %}

  {% endif %}
  Here are the requirements, all of which must be met:
  {{ rules }}

  Put your final answer between <answer> and </answer>, as {{ answer_form }}
