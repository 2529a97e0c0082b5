"""Moved."""

from gridpress.remedies.source_messages import *  # noqa: F403
