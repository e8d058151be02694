"""`battleship serve`: gives out the page, and carries cables' bytes. See docs/relay.md."""
