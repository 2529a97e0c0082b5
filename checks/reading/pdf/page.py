"""Moved."""

from gridpress.checks.model.page import *  # noqa: F403
