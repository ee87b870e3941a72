"""Results side by side: the report, and paired comparisons."""
