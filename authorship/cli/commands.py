"""Which commands there are, by the question that they answer. `--help` keeps this order."""

# Each command is the function of its name in this module of cli/. Each question is worded in
# usage.toml.
QUESTIONS = {
    "start": {"app": "serving", "demo": "attribution"},
    "who": {"attribute": "attribution", "explain": "explain", "train": "attribution"},
    "whether": {"verify": "verify"},
    "parts": {"rolling": "rolling"},
    "together": {"cluster": "cluster", "map": "maps"},
    "method": {"evaluate": "evaluation", "compare": "evaluation", "curve": "evaluation"},
    "texts": {
        "fetch": "fetch",
        "check": "check",
        "show": "show",
        "features": "features",
        "background": "attribution",
    },
}
COMMANDS = {name: module for group in QUESTIONS.values() for name, module in group.items()}

# The options that a command takes only to say why it cannot use them. `--help` leaves them out.
UNLISTED = {
    "verify": (
        *("features", "param", "pos_depth", "min_count", "max_columns"),
        *("count_words", "ignore_words", "dictionary", "user_dictionary"),
    )
}
