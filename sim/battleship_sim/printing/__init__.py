"""What gets printed: paper/ for play, kit/ for building a unit, and worksheets."""
