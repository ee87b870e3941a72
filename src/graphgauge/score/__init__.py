"""Grade a submission against a release, and sum up, store and query the verdicts."""
