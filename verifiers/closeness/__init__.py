"""How close a wrong answer is to meeting each constraint, from 0 to 1. The dense reward multiplies these.

A function takes the answer, the item and the constraint's parameters. Most count the answer's faults, and compare them
with those of the best answer that takes no work, which earns 0. An item's stored answer is one of its right answers.

A constraint on feasibility also returns the answer mended, and the constraints after it are measured on that. So an
answer cannot make its cost look better by breaking a rule.
"""
