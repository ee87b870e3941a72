"""Read a prompt back, to prove that it says all that the row holds."""
