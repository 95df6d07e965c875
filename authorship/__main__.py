"""`python -m authorship` is the `authorship` command."""

from authorship.cli import main

if __name__ == "__main__":
    main()
