"""Moved."""

from gridpress.render.parts.emphasis import *  # noqa: F403
