"""From scores to probabilities and likelihood ratios that held-out works bear out."""
