"""Turns arguments into what C takes, and refuses those that would not survive the trip."""

from __future__ import annotations

import os
import sys

from ._errors import InvalidArgumentError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from _typeshed import StrOrBytesPath

UINT32 = range(1 << 32)
UINT64 = range(1 << 64)
INT64 = range(-(1 << 63), 1 << 63)
POINTER = range(1, 2 * (sys.maxsize + 1))


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """Make the error for an argument of another type."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def _without_nul(name: str, encoded: bytes) -> bytes:
    if b"\0" in encoded:
        raise InvalidArgumentError(f"{name} must not contain a NUL character")
    return encoded


def text(name: str, value: str) -> bytes:
    """Encode a string."""
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return _without_nul(name, value.encode())


def file_name(path: StrOrBytesPath) -> bytes:
    """Encode a path as the file system has it."""
    return _without_nul("path", os.fsencode(path))


def number(name: str, value: int, allowed: range) -> int:
    """Check an integer, which may be NumPy's."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an int", value)
    exact = int(value.__index__())
    if exact not in allowed:
        raise InvalidArgumentError(
            f"{name} must be from {allowed[0]} to {allowed[-1]}, not {exact}"
        )
    return exact


def numbers(name: str, values: Iterable[int], allowed: range) -> list[int]:
    """Check some integers."""
    try:
        items = iter(values)
    except TypeError:
        raise wrong_type(name, "an iterable of ints", values) from None
    return [number(f"each of {name}", item, allowed) for item in items]


def milliseconds(timeout: float) -> int:
    """Turn seconds into milliseconds, of which there is at least one."""
    if isinstance(timeout, bool) or not hasattr(timeout, "__float__"):
        raise wrong_type("timeout", "a number of seconds", timeout)
    longest = UINT32[-1] // 1000
    if not 0 < timeout <= longest:
        raise InvalidArgumentError(
            f"timeout must be above 0 and at most {longest} seconds, not {timeout}"
        )
    return max(1, round(float(timeout) * 1000))
