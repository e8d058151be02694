"""Ways to see and work a desk: a window, a terminal, or a script."""
