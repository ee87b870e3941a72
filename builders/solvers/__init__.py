"""Solvers, in plain Python. Each writes its reasoning as it runs, and follows the order of the graph's lists."""
