"""Where graphs come from: random models, the user's files, histories, and samples of real data."""
