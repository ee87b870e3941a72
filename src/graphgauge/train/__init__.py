"""Fine-tune a model on rows, and feed reinforcement learning with fresh ones."""
