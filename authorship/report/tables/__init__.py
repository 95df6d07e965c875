"""How each topic's results read as tables: `tables(result)` for people, `data(result)` for CSV."""
