"""The second door: the answer that free prose commits to. It abstains when in doubt, and no reward comes through it."""
