"""The worker processes that inspect pages. This module is light, so that they can start early."""

from gridpress.checks.runner.worker_pool import WorkerPool


class PagePool(WorkerPool):
    preload = f"{__package__}.page_workers:preload"
    items_a_process = 20
