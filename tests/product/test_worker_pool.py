import os
import time
from contextlib import nullcontext
from functools import partial

import pytest

from gridpress.checks.runner import worker_pool
from gridpress.checks.runner.worker_pool import WorkerPool


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(worker_pool, "cores", lambda: 2)
    with WorkerPool() as pool:
        yield pool


def test_a_helper_does_part_of_the_work(pool, tmp_path):
    folders = [tmp_path / str(number) for number in range(9)]

    def wait_for_the_helper(folder):
        while len(list(tmp_path.iterdir())) < 5:
            assert pool.helpers[0].poll() is None
            time.sleep(0.01)
        return "here"

    results = pool.share(wait_for_the_helper, folders, partial(nullcontext, os.mkdir))
    assert set(results) == {None, "here"}


def test_results_keep_their_order(pool):
    assert pool.share(str, range(50)) == list(map(str, range(50)))


def test_the_error_is_that_of_the_first_bad_item(pool):
    with pytest.raises(ValueError, match="two"):
        pool.share(int, ["1", "two", "3", "four"])
