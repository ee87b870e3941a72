# A suite names tasks, a source of graphs, and splits.
definition: Questions about a graph that changes.
# Raise it whenever the rows change.
version: 1.0.0
# The version of the built-in tasks, sources and prompts that it uses.
builds_on: 2.0.0
source: NAME_changes
# Your own tasks, and any from `graphgauge list tasks`.
tasks: [NAME_reachable, edge_count]
splits:
  # Splits of the roles train and test share no graph. The count is of the problems of each task.
  test: {role: test, count: 60, variants: [{encoding: [edge_list]}]}
  train: {role: train, count: 200, variants: [{encoding: [edge_list]}]}
