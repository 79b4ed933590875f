"""Ctrl-C for a search that is not on the main thread, which alone hears of it from Python."""

import signal
import sys
import threading
from collections.abc import Callable

from ._native import _count_ctrl_c


def watch() -> Callable[[], None]:
    """A function that raises `KeyboardInterrupt` once the main thread has had one."""
    main = threading.main_thread()
    if threading.current_thread() is main:
        return lambda: None
    # A program with a handler of its own decides for itself what Ctrl-C means.
    listens = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    presses, shown = listens and _count_ctrl_c(), getattr(sys, "last_value", None)
    if listens and sys.platform != "win32":
        signal.siginterrupt(signal.SIGINT, True)  # Counting must not make `input()` deaf.

    def look() -> None:
        # Notebooks and asyncio replace the handler that counts, so their exception is the sign.
        handled = sys._current_exceptions().get(main.ident or 0)
        errors: list[object] = [handled[1] if isinstance(handled, tuple) else handled]
        if getattr(sys, "last_value", None) is not shown:
            errors.append(sys.last_value)
        was_raised = any(isinstance(error, KeyboardInterrupt) for error in errors)
        if was_raised or (listens and _count_ctrl_c() > presses):
            raise KeyboardInterrupt

    return look
