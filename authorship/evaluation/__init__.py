"""Scores, comparisons and learning curves."""
