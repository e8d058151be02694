"""Two units on a cable: bytes and time in, bytes out. See docs/protocol.md."""
