"""From known texts to a model, and from a disputed text to a verdict."""
