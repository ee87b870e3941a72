# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy and cost
definition: What each model's accuracy took, in tokens and in money.
rows: model
metric: [accuracy, completion_tokens, prompt_tokens, cost]
plot: {kind: scatter}
