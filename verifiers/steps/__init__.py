"""Check the reasoning steps that come before an answer."""
