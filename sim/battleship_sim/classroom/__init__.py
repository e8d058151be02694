"""The lessons' checks, a class's hand-ins, marking, and the arena."""
