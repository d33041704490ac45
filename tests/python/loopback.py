"""Refuses any socket beyond this machine before it is used. As a script, it is one part of Dask.

python loopback.py              a scheduler, which prints its address
python loopback.py ADDRESS      a worker
"""

import asyncio
import socket
import sys
from contextlib import contextmanager

PART = {"host": "127.0.0.1", "port": 0, "dashboard": False, "dashboard_address": "127.0.0.1:0"}


@contextmanager
def loopback_only():
    refused, watching = [], True

    def audit(event, arguments):
        if not watching or event not in ("socket.connect", "socket.bind", "socket.sendto"):
            return
        channel, address = arguments
        if channel.family != socket.AF_UNIX and address[0] not in ("127.0.0.1", "::1"):
            refused.append(address)
            raise RuntimeError(f"{event} to {address}")

    sys.addaudithook(audit)
    try:
        yield
    finally:
        watching = False
    assert not refused


async def serve(scheduler=None):
    from distributed import Scheduler, Worker

    async with Worker(scheduler, nthreads=1, **PART) if scheduler else Scheduler(**PART) as part:
        print(part.address, flush=True)
        # The input ends when the tests do, however they end.
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    with loopback_only():
        asyncio.run(serve(*sys.argv[1:]))
