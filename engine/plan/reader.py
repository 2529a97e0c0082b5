"""Moved."""

from gridpress.engine.load_plan import *  # noqa: F403
