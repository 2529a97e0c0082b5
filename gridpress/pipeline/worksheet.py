"""Moved."""

from gridpress.delivery.worksheet import *  # noqa: F403
