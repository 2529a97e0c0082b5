"""Moved."""

from gridpress.render.parts.cover_palette import *  # noqa: F403
