"""Ask a model over an OpenAI-compatible endpoint, and keep every reply."""
