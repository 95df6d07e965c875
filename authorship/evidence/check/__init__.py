"""What a corpus holds, and what in it could mislead."""
