"""Cheap policies that do not solve a problem, by subject. A task names its own in `shortcuts`."""
