"""Samplers draw the witnesses of generation tasks, from data files or from a random graph model.

A witness is a graph or molecule that meets all of an item's constraints, because they are measured on it.
"""
