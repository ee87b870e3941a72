"""The models of the YAML specs, and the catalog that holds the specs in use."""
