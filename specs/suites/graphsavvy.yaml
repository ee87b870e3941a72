# yaml-language-server: $schema=../../schemas/suite.json
definition: Five open design problems, each with many right answers and a list of rules.
version: 2.0.0
builds_on: 2.0.0
code: gs2
credit: >-
  The problems and their rules follow "Are LLMs Truly Graph-Savvy?" (Demirci et al.). The prompts, varied instances and
  checks are GraphGauge's own.
differences:
  - Every stated rule is checked, and no other. The authors' checker leaves out five rules of `transportation`.
  - Some rules are split or merged, so counts of constraints and errors are not the paper's.
  - >-
    A nearly empty design passes three of the paper's problems, and a ring of links the other two. `test_varied` adds
    instances whose links must be chosen from a list, or whose gates must be fitted into few time steps.
tasks: [delivery, social, quantum, gene_disease, transportation]
splits:
  test:
    definition: The five problems, with the paper's numbers.
    caution: >-
      The paper's five problems say little about a model: a nearly empty design passes three of them, and a plain
      ring of links the other two. To tell models apart, use --split test_varied.
    role: test
    count: 1
  test_varied:
    definition: Other sizes, budgets and limits, with rules that no nearly empty or regular design meets.
    role: test
    count: 200
    sizes: [easy, medium, hard]
  train:
    definition: Further varied instances.
    role: train
    count: 2000
    sizes: [easy, medium, hard]
