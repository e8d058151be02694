"""The desktop side: the simulator and the `battleship` command. Only the command is public."""
