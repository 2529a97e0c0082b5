"""Remedies for a refused book. Each is tried on the whole book before it is offered."""
