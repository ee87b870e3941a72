# A suite names tasks and splits.
definition: Make a network that meets an instruction.
# Raise it whenever the rows change.
version: 1.0.0
# The version of the built-in tasks, sources and prompts that it uses.
builds_on: 2.0.0
tasks: [NAME_network]
splits:
  # Splits of the roles train and test share no instruction. None is repeated, so a split may fall short of its count.
  test: {role: test, count: 50}
  train: {role: train, count: 200}
