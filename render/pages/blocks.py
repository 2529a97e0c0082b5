"""Moved."""

from gridpress.render.parts.blocks import *  # noqa: F403
