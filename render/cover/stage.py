"""Moved."""

from gridpress.render.parts.cover_stage import *  # noqa: F403
