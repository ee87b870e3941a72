"""Grade a submission, which is a file of models' replies, against a release, and sum up the verdicts."""
