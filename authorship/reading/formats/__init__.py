"""A file for each format or notation. Each format has `parse(file)`, and is imported on demand."""
