# yaml-language-server: $schema=../../schemas/suite.json
definition: Five open design problems, each with many right answers and a list of rules.
version: 2.0.0
code: gs2
credit: >-
  The problems and their rules follow "Are LLMs Truly Graph-Savvy?" (Demirci et al.). The prompts, varied instances and
  checks are GraphGauge's own.
differences:
  - Every stated rule is checked, and no other. The authors' checker leaves out five rules of `transportation`.
  - Some rules are split or merged, so counts of constraints and errors are not the paper's.
  - An almost empty design passes three of the paper's problems. `test_varied` adds instances that it does not pass.
tasks: [delivery, social, quantum, gene_disease, transportation]
splits:
  test:
    definition: The five problems, with the paper's numbers.
    role: test
    count: 1
  test_varied:
    definition: Other sizes, budgets and limits, with rules that an almost empty design does not meet.
    role: test
    count: 200
    sizes: [easy, medium, hard]
  train:
    definition: Further varied instances.
    role: train
    count: 2000
    sizes: [easy, medium, hard]
