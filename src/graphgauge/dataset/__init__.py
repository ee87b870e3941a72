"""A release: a folder with a manifest, a dataset card, the specs that made it, and Parquet shards."""
