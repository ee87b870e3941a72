definition: The problem, the meaning of its fields, and its numbered rules.
asks: design
template: |
  {{ brief }}

  {% for line in definitions %}
  {{ line }}
  {% endfor %}
  {% if definitions %}

  {% endif %}
  The design must meet every one of these rules.
  {{ rules }}

  Put your final answer between <answer> and </answer>, as {{ answer_form }}
