"""Moved."""

from gridpress.engine.kinds.choosing import *  # noqa: F403
