"""Moved."""

from gridpress.checks.model.drawing import *  # noqa: F403
