"""How each topic's results are drawn: `draw(result, figure)` sizes the figure and fills it."""
