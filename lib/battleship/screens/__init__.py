"""One file a screen. A screen is in memory only while it shows: see loader.py."""
