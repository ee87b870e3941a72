"""Check the reasoning steps that come before an answer.

`checking` goes through a reply's lines. `forms` reads the values out of a line such as "Start at node 3.", and
`claims` has a function for each form of line that tells whether it is true. `replay` holds what earlier lines said.
"""
