# yaml-language-server: $schema=../../schemas/prompt.json
definition: Chain of thought, after one worked example.
worked_examples: {count: 1, source: random_graphs, size: tiny, matrices: last}
template: |
  {% for example in examples %}
  Worked example {{ loop.index }}

  {{ example.graph }}

  {{ (example.conventions ~ "\n" ~ example.question) | trim }}

  {{ example.reply }}

  {% endfor %}
  Your problem

  {{ graph }}

  {{ (conventions ~ "\n" ~ question) | trim }}

  Reason step by step, as above. Put your final answer between <answer> and </answer>, as {{ answer_form }}.
  {{ "If there is none, put the word none there." if may_be_none }}
