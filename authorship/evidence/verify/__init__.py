"""Whether one person wrote a text."""
