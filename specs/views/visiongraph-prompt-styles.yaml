# yaml-language-server: $schema=../../schemas/view.json
title: Solving three problems on a picture, by prompt style
definition: "VisionGraph, Tables 3 and 4: three problems with two examples, with reasoning, with both, and with neither."
rows: [task, metric, model, prompt_style]
columns: difficulty
metric:
  - {name: decision_correct, filter: {task: [connectivity_path, cycle_witness]}}
  - accuracy
filter:
  suite: visiongraph
  split: [test, test_styles]
  task: [connectivity_path, cycle_witness, shortest_path]
  prompt_style: [zero_shot, two_shot, cot, cot_2]
average: {over: difficulty, weigh: by_items}
notes: ["Only zero_shot is of the split test, which has more pictures than test_styles."]
needs: {options: [--limit, "100"]}
plot: {kind: lines, x: difficulty, colour: prompt_style, facets: [model, task, metric]}
