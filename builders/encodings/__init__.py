"""How a prompt shows a graph: its text, the names of its nodes, and its picture."""
