"""The process in which a learner's code runs. It does one batch of jobs for each request."""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress

from wordgrid.practice.running.jobs import MOST_MEMORY, Copies, Outcome, do_batch
from wordgrid.practice.running.meter import Meter
from wordgrid.practice.running.sealing import seal_this_process

LONGEST_LIFE = 900  # seconds; this ends a worker that is stuck after its parent has died


def serve_sealed() -> None:
    serve(sealed=True)


def serve(sealed: bool = False) -> None:
    # The pipes move aside, out of the reach of the attempt.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    faulthandler.dump_traceback_later(LONGEST_LIFE, exit=True, file=nowhere)

    def reply(outcome: Outcome) -> None:
        replies.write(pickle.dumps(tuple(outcome)))
        replies.flush()

    copies = Copies(pickle.load(requests))
    with suppress(Exception):  # the first job will meet the same error, and report it
        copies.get(fresh=True)  # so that its imports are not charged to that job
    _set_limits(meter := Meter())
    if sealed:
        seal_this_process()
    reply(Outcome())
    while requests.peek(1):
        do_batch(pickle.loads(pickle.load(requests)), copies, meter, reply)
    os._exit(0)


def _set_limits(meter: Meter) -> None:
    """Where the system allows it, stop a job before the runner has to end the whole process."""
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPROF, meter.on_timer)
        signal.setitimer(signal.ITIMER_PROF, 0.05, 0.05)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
