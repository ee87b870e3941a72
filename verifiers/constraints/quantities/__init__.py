"""Quantities of a graph or molecule that a model made. Each is also the constraint type that compares it with a value.

None depends on the names or the order of the nodes.
"""
