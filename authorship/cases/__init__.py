"""From whatever the user gave to texts made ready once, with their authors, works and copies."""
