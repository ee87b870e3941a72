"""The nouns that every other part shares. Nothing here imports the rest of GraphGauge."""
