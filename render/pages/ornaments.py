"""Moved."""

from gridpress.render.parts.ornaments import *  # noqa: F403
