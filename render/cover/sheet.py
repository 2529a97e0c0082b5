"""Moved."""

from gridpress.render.parts.cover_sheet import *  # noqa: F403
