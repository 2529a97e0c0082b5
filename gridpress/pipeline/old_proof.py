"""Moved."""

from gridpress.delivery.old_proof import *  # noqa: F403
