"""The four proofs that every item passes. They see only the stored row, the specs and the near misses."""
