"""The grading half of each built-in answer type: how it is read, and what its verdicts report."""
