"""Simulated units on a desk: their cable, their saves, and ways to see and work them."""
