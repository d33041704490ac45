import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from distributed import Client, Scheduler, SpecCluster, Worker

from .. import _core
from .._limits import whole_number

# Without a host, Dask finds its own address by opening a socket towards a public one. Even without
# a dashboard each part serves a few pages over HTTP, so that gets an address too.
_LOOPBACK_ONLY: dict[str, Any] = {
    "protocol": "tcp",
    "host": "127.0.0.1",
    "port": 0,
    "dashboard": False,
    "dashboard_address": "127.0.0.1:0",
}


@contextmanager
def local_client(threads: int | None = None) -> Iterator[Client]:
    """A scheduler and a worker inside this process, on 127.0.0.1 and without a dashboard.

    Searches release the GIL, so the one worker's threads use every core.
    """
    count = whole_number("threads", threads) or _core.usable_cores()
    # The worker shares this process with the user's data, which Dask must not count against it.
    options = _LOOPBACK_ONLY | {"nthreads": count, "memory_limit": 0}
    cluster = SpecCluster(
        scheduler={"cls": Scheduler, "options": dict(_LOOPBACK_ONLY)},
        workers={"local": {"cls": Worker, "options": options}},
        silence_logs=logging.ERROR,
    )
    with cluster, Client(cluster, set_as_default=False) as client:
        yield client
