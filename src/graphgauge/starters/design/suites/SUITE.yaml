# A suite names tasks and splits.
definition: One design problem.
# Raise it whenever the rows change.
version: 1.0.0
# The version of the built-in tasks, sources and prompts that it uses.
builds_on: 2.0.0
tasks: [NAME_pipeline]
splits:
  # A problem with a fixed witness is one item. Use `eval --samples` to ask it many times.
  test: {role: test, count: 1}
