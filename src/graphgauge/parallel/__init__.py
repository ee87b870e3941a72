"""Run jobs in several processes, or on a cluster."""
