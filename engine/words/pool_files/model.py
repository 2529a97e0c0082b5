"""Moved."""

from gridpress.engine.plan.pool_row import *  # noqa: F403
