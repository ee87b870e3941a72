"""Open a catalog, and check that every name in its specs leads somewhere."""
