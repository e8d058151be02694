"""The unit as a thing to order, wire and hold. Everything here is drawn from circuit.py."""
