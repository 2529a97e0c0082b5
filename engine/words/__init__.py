"""Word lists: reading pools, choosing entries under the contract, and blocked words."""
