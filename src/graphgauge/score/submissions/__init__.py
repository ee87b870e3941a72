"""Read a model's replies from the files that users and providers write."""
