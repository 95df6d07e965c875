"""Results as terminal tables, JSON, CSV, plots and pages. Nothing is computed here."""
