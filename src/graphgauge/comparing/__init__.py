"""Paired differences between models, runs and variants, with their intervals and p-values."""
