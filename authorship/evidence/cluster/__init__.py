"""Grouping unsigned texts by hand."""
