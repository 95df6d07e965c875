"""The catalogue of classifiers on matrices."""
