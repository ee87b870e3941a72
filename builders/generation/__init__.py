"""The builder for tasks in which the model makes a graph or a molecule."""
