"""Files to clean prose."""
