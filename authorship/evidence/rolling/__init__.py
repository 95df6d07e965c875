"""Who wrote which part of a text."""
