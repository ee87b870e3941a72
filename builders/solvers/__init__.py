"""Solvers, in plain Python, by subject.

A solver answers one question about a graph, and writes its reasoning to `steps` as it runs. It breaks ties by the order
of the graph's lists. It may also give near misses: answers that are wrong by construction, which grading must fail.
The shapes and traits that serve only one subject stand beside its solvers.
"""
