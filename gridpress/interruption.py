"""How Ctrl-C and SIGTERM end a command. It loads before all else, so it imports next to nothing."""

import _thread
import signal
import sys
import time

STATUS = 130
_RETRY_SECONDS = 0.01
_received: list[int] = []


class _Interrupt(KeyboardInterrupt):
    """Raised in place of KeyboardInterrupt, which loses our exit status if it leaves an `exec`."""


def _interrupt(number: int, frame: object) -> None:
    _received.append(number)
    raise _Interrupt


def _interrupt_again() -> None:
    time.sleep(_RETRY_SECONDS)
    _thread.interrupt_main(signal.SIGTERM)


def _unraisable(ignored: "sys.UnraisableHookArgs") -> None:
    """Handles an interrupt inside a finalizer, where Python would only print it and go on."""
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
    """Whether Ctrl-C caused the error. A library interrupted while loading may raise anything."""
    return isinstance(error, KeyboardInterrupt) or (
        isinstance(error, Exception) and bool(_received)
    )


def report() -> int:
    print("Interrupted. No file was left half written.", file=sys.stderr)
    return STATUS
