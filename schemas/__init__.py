"""JSON Schemas of the specs and the stored formats, written by `make schemas`."""
