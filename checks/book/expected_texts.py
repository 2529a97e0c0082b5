"""Moved."""

from gridpress.checks.model.expected_texts import *  # noqa: F403
