"""A worker process, from the inside. It imports little, since it starts while someone waits."""

import gc
import os
import pickle
import signal
import struct
import sys
import threading
import time
import traceback

from idoubtit.game import CheatError

LENGTH = struct.Struct("!Q")
"""Stands before each pickled job and reply."""


def serve(server: int) -> None:
    """A worker's life: answer jobs until the server closes the pipe or is gone."""
    jobs, replies = sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        threading.Thread(target=_leave_with, args=(server,), daemon=True).start()
    gc.set_threshold(50_000)  # Jobs make many objects and few cycles, and every kept game is looked through.
    while len(head := jobs.read(LENGTH.size)) == LENGTH.size:
        reply = _answer(jobs.read(LENGTH.unpack(head)[0]))
        replies.write(LENGTH.pack(len(reply)) + reply)
        replies.flush()


def _answer(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((False, function(*args)))
    except CheatError as error:
        return pickle.dumps((True, error))
    except Exception:
        return pickle.dumps((True, RuntimeError(f"a worker's job failed:\n{traceback.format_exc()}")))


def _leave_with(server: int) -> None:
    """A busy worker is not reading its pipe, and so would not notice that the server has been killed."""
    while os.getppid() == server:
        time.sleep(0.5)
    os._exit(0)
