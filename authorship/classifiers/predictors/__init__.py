"""Fitted classifiers as plain arrays. They predict with NumPy alone, and are saved as records."""
