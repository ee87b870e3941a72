"""One function for each constraint type.

A function takes the answer that was read, the item's graph if it names `graph`, and the constraint's parameters. It
returns a `Failure`, or None if the constraint holds. So a docstring that opens with "Check that" says when it holds.

The strategy `program` shows a model the source of these functions, with the functions and constants that they name.
It shows no class, so the logic of a check belongs in functions.
"""
