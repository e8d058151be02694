"""A class's download: whose each file is, which to mark, and the mark sheet."""
