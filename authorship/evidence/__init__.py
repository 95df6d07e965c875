"""What a verdict rests on, and what could mislead."""
