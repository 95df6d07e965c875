"""The local app: a face on the public functions for people who use no terminal."""
