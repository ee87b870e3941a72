definition: One worked example of the same task comes first.
worked_examples: {count: 1, source: random_graphs, size: tiny}
template: |
  {% for example in examples %}
  Here is a worked example.

  {{ example.graph }}

  {% if example.conventions %}
  {{ example.conventions }}
  {% endif %}
  {{ example.question }}

  {{ example.reply }}

  {% endfor %}
  Now solve this problem, which is about another graph.

  {{ graph }}

  {% if conventions %}
  {{ conventions }}
  {% endif %}
  {{ question }}

  Put your final answer between <answer> and </answer>, as {{ answer_form }}.
  {% if may_be_none %}
  If there is none, put the word none there.
  {% endif %}
