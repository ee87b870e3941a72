"""Views: tables and plots of results, which specs declare and DuckDB computes."""
