"""Platforms."""

from __future__ import annotations

import clcaps

from . import _native
from ._arguments import POINTER, number, text
from ._calls import call, value, values
from ._properties import PlatformProperties


class Platform(PlatformProperties):
    """An OpenCL platform. A property is None where absent, and raises DriverError if it failed."""

    _handle_type = _native.Platform

    @staticmethod
    def from_int_ptr(int_ptr: int) -> Platform:
        """Find the one of `clcaps.platforms()` that has this `cl_platform_id`."""
        return Platform(call(_native.platform_from_native, number("int_ptr", int_ptr, POINTER)))

    @property
    def devices(self) -> list[clcaps.Device]:
        """Its devices, in the order of discovery."""
        return values(self._held().devices)

    def extension_function(self, name: str) -> int | None:
        """Give the address of an extension's function; None if the platform has no such one."""
        found: int | None = value(self._held().extension_function, text("name", name))
        return found

    def __repr__(self) -> str:
        return self._describe("name", "version")
