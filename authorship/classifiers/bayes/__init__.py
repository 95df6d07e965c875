"""Naive Bayes, and the averaged one-dependence estimators."""
