"""Maps and trees of how texts resemble each other."""
