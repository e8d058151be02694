"""`battleship arena`: levels and bots shoot at the same fleets, and get their places."""
