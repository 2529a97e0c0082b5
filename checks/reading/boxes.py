"""Moved."""

from gridpress.checks.model.boxes import *  # noqa: F403
