# yaml-language-server: $schema=../../schemas/prompt.json
definition: Two examples with their answers, and no reasoning.
worked_examples: {count: 2, source: random_graphs, size: tiny, yes_and_no: true, like_the_item: true}
template: |
  {% for example in examples %}
  Example {{ loop.index }}

  {{ example.graph }}

  {{ (example.conventions ~ "\n" ~ example.question) | trim }}

  {{ example.answer }}

  {% endfor %}
  Your problem

  {{ graph }}

  {{ (conventions ~ "\n" ~ question) | trim }}

  Put your final answer between <answer> and </answer>, as {{ answer_form }}.
  {{ "If there is none, put the word none there." if may_be_none }}
