# A suite names tasks, a source of graphs, and splits.
definition: Triangles and degrees.
# Raise it whenever the rows change.
version: 1.0.0
# The version of the built-in tasks, sources and prompts that it uses.
builds_on: 2.0.0
source: NAME_graphs
# Your own tasks, and any from `graphgauge list tasks`.
tasks: [NAME_triangles, degree]
splits:
  test:
    # Splits of the roles train and test share no graph.
    role: test
    # Problems of each task. The sizes take turns.
    count: 50
    sizes: [easy, hard]
    # Each problem is asked in every one of these ways.
    variants:
      - {encoding: [edge_list, adjacency_sentences]}
  train:
    role: train
    count: 200
    sizes: [easy, hard]
