"""Calls `_native`, and converts its results and its failures."""

from __future__ import annotations

import os

from . import _errors, _native
from ._lazy import imported
from ._values import convert

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from threading import Event
    from typing import Any, TypeVar

    from typing_extensions import TypeVarTuple, Unpack

    _T = TypeVar("_T")
    _Ts = TypeVarTuple("_Ts")


def _exception(
    status: str, message: str, code: int | None, errno: int, rejections: list[object]
) -> Exception:
    if status == "out_of_memory":
        return MemoryError(message)
    error = _errors.BY_STATUS.get(status, _errors.Error)(message)
    error.status = status
    error.driver_code = code
    if isinstance(error, _errors.NoMatchError):
        error.rejections = convert(rejections)
    if isinstance(error, _errors.FileError) and errno:
        error.errno, error.strerror = errno, os.strerror(errno)
    return error


def _update_environ() -> None:
    """Copy the variables that hide a bad driver into `os.environ`, which Python reads only once."""
    for entry in _native.hiding_environment():
        name, is_set, text = os.fsdecode(entry).partition("=")
        if not is_set:
            os.environ.pop(name, None)
        elif os.environ.get(name) != text:
            os.environ[name] = text


def call(function: Callable[[Unpack[_Ts]], _T], *arguments: Unpack[_Ts]) -> _T:
    """Give the function's result as it is."""
    try:
        return function(*arguments)
    except _native.Failure as failure:
        details = failure.args
    finally:
        _update_environ()
    # Out here, the public exception has no private one as its context.
    raise _exception(*details)


def value(function: Callable[[Unpack[_Ts]], object], *arguments: Unpack[_Ts]) -> Any:  # noqa: ANN401
    """Give the function's result in its public class, or None if it is absent."""
    return convert(call(function, *arguments))


def values(function: Callable[[Unpack[_Ts]], list[Any]], *arguments: Unpack[_Ts]) -> list[Any]:
    """Give a new list of the function's results in their public classes."""
    return [convert(item) for item in call(function, *arguments)]


def cancellable(
    function: Callable[[_native.Options], _T], options: _native.Options, cancel: Event | None
) -> _T:
    """Call a function that waits for workers, and cancel it on the event or if a handler raises.

    The library waits through signals, so the call runs in another thread, and this one watches.
    """
    finished = imported("threading", "Event")()
    results: list[_T] = []
    errors: list[Exception] = []

    def work() -> None:
        try:
            results.append(call(function, options))
        except Exception as error:
            errors.append(error)
        finally:
            finished.set()

    thread = imported("threading", "Thread")(target=work, name="clcaps", daemon=True)
    try:
        try:
            thread.start()
        except RuntimeError:
            # No thread can start while Python is exiting, or past the limit on processes.
            work()
        # A signal that lands just before the wait, or on another thread, does not end the wait.
        while not finished.wait(0.05):
            if cancel is not None and cancel.is_set():
                options.cancel()
    finally:
        options.cancel()
        if thread.is_alive():
            thread.join()
    if errors:
        raise errors.pop()
    return results.pop()
