"""The helpers that inspect pages. Light, so that they can start before the checks are loaded."""

from gridpress.checks.runner.worker_pool import WorkerPool


class PagePool(WorkerPool):
    preload = f"{__package__}.page_workers:preload"
    items_a_process = 20
