"""The commands that need no simulated unit."""
