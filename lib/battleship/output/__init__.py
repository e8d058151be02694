"""Light, text and sound. These draw and play; what to show is up to the screens."""
