"""The default method: views of a text, a background, and ridge regression."""
