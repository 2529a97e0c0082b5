"""How Ctrl-C and SIGTERM end a command. It loads before all else, so it imports next to nothing."""

import _thread
import signal
import sys
import time

STATUS = 130
_RETRY_SECONDS = 0.01
_received: list[int] = []


class _Interrupt(KeyboardInterrupt):
    """Once KeyboardInterrupt itself has left an `exec`, as in `dataclass`, our status is lost."""


def _interrupt(number: int, frame: object) -> None:
    _received.append(number)
    raise _Interrupt


def _interrupt_again() -> None:
    time.sleep(_RETRY_SECONDS)
    _thread.interrupt_main(signal.SIGTERM)


def _unraisable(ignored: "sys.UnraisableHookArgs") -> None:
    """In a finalizer, of which imports run many, Python would print the interrupt and go on."""
    if isinstance(ignored.exc_value, KeyboardInterrupt):
        _thread.start_new_thread(_interrupt_again, ())
    elif not _received:  # objects that were left half made complain as they go
        sys.__unraisablehook__(ignored)


def listen() -> None:
    sys.unraisablehook = _unraisable
    signal.signal(signal.SIGTERM, _interrupt)
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as a shell sets it for `&`
        signal.signal(signal.SIGINT, _interrupt)


def stop_listening() -> None:
    """The command has ended, and an interrupt could only break Python's own tidying up."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)


def is_cause_of(error: BaseException) -> bool:
    """A library that is interrupted while it loads may raise any error in place of ours."""
    return isinstance(error, KeyboardInterrupt) or (
        isinstance(error, Exception) and bool(_received)
    )


def report() -> int:
    print("Interrupted. No file was left half written.", file=sys.stderr)
    return STATUS
