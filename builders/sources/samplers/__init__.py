"""Samplers draw the witnesses of generation tasks, from data files or from a random graph model."""
