"""Words and characters to counts and frequencies."""
