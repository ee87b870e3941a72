definition: Chain of thought, without a worked example.
template: |
  {{ graph }}

  {{ (conventions ~ "\n" ~ question) | trim }}

  Reason step by step. Then put your final answer between <answer> and </answer>, as {{ answer_form }}.
  {{ "If there is none, put the word none there." if may_be_none }}
