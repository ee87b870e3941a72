# An open problem with many right answers. The prompt is written from the lists and the rules.
kind: design
definition: Design a pipeline of jobs.
brief: Design a pipeline, in which a step means that one job feeds another.
# Numbers that the lists and rules use, as $jobs.
values: {jobs: 3}
# The answer is an object with these lists.
lists:
  jobs:
    ids: {prefix: J, count: $jobs}
    fields: {minutes: {type: number, meaning: how long it runs}}
  steps:
    # Each step has `from` and `to`, which are ids of these lists.
    joins: [jobs, jobs]
# `graphgauge list rules` has the types, each with its parameters.
rules:
  - {type: no_cycles, links: steps}
  - {type: entry_count, of: steps, at_least: 2}
  - {type: in_range, of: jobs, field: minutes, at_least: 5, at_most: 60}
# Reported, and never a reason to fail.
minimize:
  total_minutes: {of: jobs, field: minutes}
# One right answer, which proves that the rules can be met.
witness:
  jobs: [{id: J0, minutes: 5}, {id: J1, minutes: 9}, {id: J2, minutes: 30}]
  steps: [{from: J0, to: J1}, {from: J1, to: J2}]
