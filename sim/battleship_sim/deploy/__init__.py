"""Puts the game on a board: finding drives, the bundle of files, and the compiler."""
