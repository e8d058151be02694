"""Lets `python -m battleship_sim` stand in for the `battleship` command."""

from battleship_sim.cli import main

raise SystemExit(main())
