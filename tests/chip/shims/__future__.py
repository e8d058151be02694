"""CircuitPython has this module built in. MicroPython does not."""

annotations = True
