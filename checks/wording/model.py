"""Moved."""

from gridpress.checks.model.wording import *  # noqa: F403
