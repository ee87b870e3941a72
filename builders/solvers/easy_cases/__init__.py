"""The hard problems on large graphs, where only a case that the graph's structure makes easy can be solved.

Each function is exact. It first cuts the problem down, or decides it by a short argument, in about linear time. What is
left is searched within a `Budget`, and so refused if it is hard. None writes steps, and none recurses deeply.
"""
