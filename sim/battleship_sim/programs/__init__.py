"""A user's program: gathering it, what a board lacks, running it within limits, and its Fault."""
