"""Battleship for a CircuitPython handheld. docs/architecture.md is the map."""
