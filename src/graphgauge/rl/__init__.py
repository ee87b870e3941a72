"""Fresh rows for reinforcement learning: a mix of tasks by weight, and a curriculum that chooses their sizes."""
