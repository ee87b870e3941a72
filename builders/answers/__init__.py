"""The building half of each built-in answer type of a question: how it is written, and what a near miss of it is."""
