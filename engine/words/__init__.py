"""Pools, their entries and the rules that lists keep; languages and blocked words."""
