definition: The graph, the question and the form of the answer.
template: |
  {{ graph }}

  {% if conventions %}
  {{ conventions }}
  {% endif %}
  {{ question }}

  Put your final answer between <answer> and </answer>, as {{ answer_form }}.
  {% if may_be_none %}
  If there is none, put the word none there.
  {% endif %}
