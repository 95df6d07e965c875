"""The local app: the public functions in a browser, for people who use no terminal."""
