"""Find the faults in specs that show without running anything: unknown names, slots, variables and parameters.

`checking.py` is the way in. The modules named for a kind of spec check that kind, with the parts in `faults.py`.
"""
