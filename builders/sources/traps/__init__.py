"""Shapes whose graphs need a search by construction, by subject. Each plants a trap that greedy policies fall into.

A graph that is too small to hold its trap is drawn by the plain shape for the same question.
"""
