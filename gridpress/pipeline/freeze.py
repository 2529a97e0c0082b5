"""Moved."""

from gridpress.delivery.freeze import *  # noqa: F403
