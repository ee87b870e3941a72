"""Measures on networkx. Each confirms a solver's label by another method."""
