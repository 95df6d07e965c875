"""Why this author: the markers behind a verdict, and each author's habits."""
