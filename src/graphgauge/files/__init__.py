"""Text, records, graph files, downloads, the terminal, and output that is written whole or not at all."""
