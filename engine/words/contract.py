"""Moved."""

from gridpress.engine.plan.contract import *  # noqa: F403
