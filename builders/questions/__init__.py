"""The builder for questions about a graph."""
