"""One file a screen. Only `screen` and `battle` stay in memory: see loader.py."""
