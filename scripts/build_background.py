"""Rebuild the shipped background from the texts of `authorship fetch background DIR`.

python -m scripts.build_background DIR
"""

import argparse

from authorship import learn_background
from authorship.attribution.default.background import SHIPPED


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", metavar="DIR")
    background = learn_background(parser.parse_args().corpus)
    background.save(SHIPPED)
    print(background, f"{SHIPPED.stat().st_size / 1e6:.1f} MB", sep="\n")


if __name__ == "__main__":
    main()
