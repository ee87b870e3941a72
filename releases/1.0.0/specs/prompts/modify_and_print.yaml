definition: Modify-and-Print. The model writes out the graph after every event.
template: |
  {{ graph }}

  {{ (conventions ~ "\n" ~ question) | trim }}

  Make the changes one at a time, and write out the whole adjacency matrix after each.
  Then put your final answer between <answer> and </answer>, as {{ answer_form }}.
  {{ "If there is none, put the word none there." if may_be_none }}
