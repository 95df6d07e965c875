"""Whether a verdict holds when one thing at a time is changed."""
