"""What is printed for playing: faceplates, the rules card and paper grids."""
