"""Designers. Each takes an instance's drawn values, and returns a witness and the further values that it meets."""
