"""Run a model's Python on Linux, in a process that can compute and do nothing else."""
