"""The names of the classifiers, known without importing any of them."""

TREE_METHODS = ("cart", "bagging", "adaboost", "random-forest", "gradient-boosting")

CLASSIFIERS: tuple[str, ...] = (
    *TREE_METHODS,
    "balanced-forest",
    "logistic",
    "svm",
    "delta",
    "cosine-delta",
    "naive-bayes",
    "aode",
    "gaode",
    "haode",
    "mlp",
    "xgboost",
    "voting",
    "stacking",
)
