"""Moved."""

from gridpress.engine.language import *  # noqa: F403
