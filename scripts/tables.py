"""Results as a Markdown table, ready for the docs."""


def print_row(*cells):
    print("|", " | ".join(map(_written, cells)), "|", flush=True)


def print_head(title, *columns):
    print(f"\n{title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_table(title, first_column, rows):
    """Print each (name, figures by their headings) as soon as it is measured."""
    for number, (name, figures) in enumerate(rows):
        if not number:
            print_head(title, first_column, *figures)
        print_row(name, *figures.values())


def _written(cell):
    if cell is None:
        return "–"
    return f"{cell:.3f}" if isinstance(cell, float) else str(cell)
