"""One reader for each answer type. A reader takes a whole reply and the question, and never the right answer."""
