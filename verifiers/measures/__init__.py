"""Measures on networkx. Each confirms a solver's label by another method, and shares no code with it.

A measure takes a networkx graph whose edges all have a `weight`, and then the question's arguments. The first line of
its docstring is its definition in `graphgauge list measures`.
"""
