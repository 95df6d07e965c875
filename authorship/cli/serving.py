"""`app`: the local app."""


def app() -> None:
    """Open the app in your browser."""
    raise NotImplementedError  # TRANSITION
