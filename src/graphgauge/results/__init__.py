"""The verdicts that scoring leaves: their folder, SQL over them, and their statistics."""
