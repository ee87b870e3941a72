"""The formats in which a reply may write a graph. Each gives a `Drawing`, which is checked in one place."""
