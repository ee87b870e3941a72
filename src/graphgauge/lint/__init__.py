"""Check specs: that their names lead somewhere, and that their examples hold."""
