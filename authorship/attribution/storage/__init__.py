"""The files of models and backgrounds, and their migrations."""
