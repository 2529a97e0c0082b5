"""Moved."""

from gridpress.checks.runner.worker_pool import *  # noqa: F403
