"""What stands in for the chip and the parts wired to it."""
