"""The pieces that every reader meets: node names, numbers, literals and matrices."""
