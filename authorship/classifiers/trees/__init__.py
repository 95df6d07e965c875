"""Five tree methods on one compiled grower."""
