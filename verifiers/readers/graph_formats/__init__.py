"""Read the formats in which a reply may write a graph or a molecule.

Each format's reader gives a `WrittenGraph`, which is checked in one place. `marked` chooses the reader for the text of
an answer marker, and `finding` searches a reply that has no marker. Every reader takes time linear in its text.
"""
