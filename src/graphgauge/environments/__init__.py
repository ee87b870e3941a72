"""A mix and its reward as an environment of another package. Each module needs the extra of its own name."""
