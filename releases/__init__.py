"""The manifest and the card of each release. The Parquet is rebuilt from the specs."""
