"""Moved."""

from gridpress.checks.reading.runs import *  # noqa: F403
