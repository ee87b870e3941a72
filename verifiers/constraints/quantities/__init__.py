"""Quantities of a graph or molecule that a model made. Each is also the constraint type that compares it with a value.

A quantity is a number, or a property that holds or does not. It raises `Undefined` on an answer that has no such
value, which then fails the constraint. None depends on the names or the order of the nodes.
"""
