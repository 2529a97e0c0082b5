"""Moved."""

from gridpress.checks.model.hints import *  # noqa: F403
