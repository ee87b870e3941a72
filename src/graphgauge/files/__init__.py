"""Text, records, graph files, the terminal, and output that is written whole or not at all."""
