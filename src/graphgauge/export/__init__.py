"""Items in the formats of other tools."""
