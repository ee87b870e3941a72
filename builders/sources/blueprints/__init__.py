"""Blueprints draw a task's problems at any size, so that the work that they take grows with the graph."""
