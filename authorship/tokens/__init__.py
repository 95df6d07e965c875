"""Prose to words: spelling, and the only use of MeCab."""
