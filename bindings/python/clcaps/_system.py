"""Systems, and the functions that make or consult one."""

from __future__ import annotations

from . import _native
from ._arguments import file_name, milliseconds, text, wrong_type
from ._calls import call, cancellable, values
from ._device import Device
from ._lazy import imported
from ._owner import Owner
from ._pyopencl import name_pyopencl
from ._values import convert

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from threading import Event
    from typing import Any, TypeVar

    from _typeshed import StrOrBytesPath

    from ._platform import Platform
    from ._records import (
        Build,
        CapabilityInfo,
        Diagnosis,
        Difference,
        Problem,
        PropertyInfo,
        Rejection,
    )

    _T = TypeVar("_T")

_TIMEOUT = 30.0


class System(Owner):
    """One discovery, or one loaded file. Its platforms and devices outlive it."""

    _handle_type = _native.System

    if TYPE_CHECKING:

        def _held(self) -> _native.System: ...

    @property
    def platforms(self) -> list[Platform]:
        """Every platform, in the order of discovery."""
        return values(self._held().platforms)

    @property
    def devices(self) -> list[Device]:
        """Every device, in the order of discovery."""
        return values(self._held().devices)

    @property
    def problems(self) -> list[Problem]:
        """What went wrong in the discovery or the import, or why there is no device."""
        return values(self._held().problems)

    def select(self, selector: str = "") -> Device:
        """Choose the best device that satisfies both the selector and the user's CLCAPS_DEVICE.

        If there is none, NoMatchError says why each was passed over.
        """
        return Device(call(self._held().select, text("selector", selector)))

    def filter(self, selector: str = "", *, unique: bool = False) -> list[Device]:
        """List the devices that satisfy the selector, best first. CLCAPS_DEVICE has no say.

        With `unique`, hardware that several drivers show is listed once.
        """
        return values(self._held().filter, text("selector", selector), bool(unique))

    def explain(self, selector: str = "") -> list[Rejection]:
        """Say why `select` passes over each of the devices that it does not choose."""
        return values(self._held().explain, text("selector", selector))

    def diff(self, other: System) -> list[Difference]:
        """List what differs, with this system as `before` and the other as `after`."""
        return values(self._held().diff, _handle_of(other))

    def uncompared(self, other: System) -> list[Difference]:
        """List what `diff` could not compare, because one of the two systems does not know it."""
        return values(self._held().uncompared, _handle_of(other))

    def save(self, path: StrOrBytesPath) -> None:
        """Write the snapshot. A file at the path is replaced, atomically where that can be done."""
        call(self._held().save, file_name(path))

    def to_json(self) -> str:
        """Give the snapshot."""
        return call(self._held().to_json)

    def to_dict(self) -> dict[str, Any]:
        """Give the snapshot, as `json.loads` reads it."""
        return dict(imported("json", "loads")(self.to_json()))

    def __repr__(self) -> str:
        handle = self._handle
        if handle is None:
            return "<clcaps.System (closed)>"
        counts = (
            f"{name}={len(getattr(handle, name)())}"
            for name in ("platforms", "devices", "problems")
        )
        return f"<clcaps.System {' '.join(counts)}>"


def _handle_of(other: System) -> _native.System:
    if not isinstance(other, System):
        raise wrong_type("other", "a System", other)
    return other._held()


def _discover(
    function: Callable[[_native.Options], _T],
    timeout: float,
    cancel: Event | None,
    *,
    in_process: bool = False,
    isolated: bool = False,
    each_driver: bool = False,
    cached: bool = False,
    trials: bool = False,
    measure: bool = False,
) -> _T:
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise wrong_type("cancel", "a threading.Event", cancel)
    options = _native.Options(milliseconds(timeout))
    if in_process:
        options.set_in_process()
    if isolated:
        options.set_isolated()
    if each_driver:
        options.set_each_driver()
    options.set_cached(bool(cached))
    options.set_trials(bool(trials))
    options.set_measure(bool(measure))
    if cancel is not None and cancel.is_set():
        options.cancel()
    name_pyopencl()
    return cancellable(function, options, cancel)


def open(
    *,
    in_process: bool = False,
    isolated: bool = False,
    each_driver: bool = False,
    cached: bool = False,
    trials: bool = False,
    measure: bool = False,
    timeout: float = _TIMEOUT,
    cancel: Event | None = None,
) -> System:
    """Discover this machine afresh. Having no OpenCL is not an error: see `System.problems`.

    Drivers are read in a worker process, which may take `timeout` seconds, and a device goes live
    when its driver is needed. With `in_process` they are loaded here at once, unguarded. With
    `isolated` no device ever goes live; `each_driver` implies it, and gives every driver its own
    worker. `cached` reuses an earlier discovery while nothing has changed. `trials` gives
    `Device.working`, and `measure` gives the measured speeds.
    Setting `cancel` from another thread ends the workers and raises CancelledError.
    """
    opened = _discover(
        _native.open,
        timeout,
        cancel,
        in_process=in_process,
        isolated=isolated,
        each_driver=each_driver,
        cached=cached,
        trials=trials,
        measure=measure,
    )
    return System(opened)


def use(
    selector: str = "",
    *,
    each_driver: bool = False,
    cached: bool = False,
    trials: bool = False,
    measure: bool = False,
    timeout: float = _TIMEOUT,
    cancel: Event | None = None,
) -> Device:
    """Choose a device, start this process's loaders with its driver alone, and give it live.

    Call it before any other use of OpenCL. The keywords are as for `open`, but the device is
    live with `each_driver` too.
    """
    wanted = text("selector", selector)
    chosen = _discover(
        lambda options: _native.use(wanted, options),
        timeout,
        cancel,
        each_driver=each_driver,
        cached=cached,
        trials=trials,
        measure=measure,
    )
    return Device(chosen)


def load(path: StrOrBytesPath) -> System:
    """Read a snapshot or clinfo's output from a file; "-" is standard input."""
    return System(call(_native.load_file, file_name(path)))


def loads(data: str | bytes | bytearray | memoryview) -> System:
    """Read a snapshot or clinfo's output from memory."""
    if isinstance(data, str):
        data = data.encode(errors="surrogateescape")
    if not isinstance(data, bytes | bytearray | memoryview):
        raise wrong_type("data", "a str or bytes", data)
    return System(call(_native.load_memory, bytes(data)))


def build(
    source: str | bytes,
    selector: str = "",
    *,
    options: str = "",
    timeout: float = _TIMEOUT,
    cancel: Event | None = None,
) -> list[Build]:
    """Build OpenCL C in workers, for each device that satisfies the selector.

    `source` is the text, or a file's bytes, and `options` is for the compiler. A compiler that
    fails, crashes or hangs is the `outcome` of its record. The rest is as for `open`.
    """
    if not isinstance(source, str | bytes):
        raise wrong_type("source", "a str or bytes", source)
    data = source.encode(errors="surrogateescape") if isinstance(source, str) else source
    arguments = data, text("selector", selector), text("options", options)
    builds = _discover(lambda given: _native.build(*arguments, given), timeout, cancel)
    return [convert(each) for each in builds]


def build_file(
    path: StrOrBytesPath,
    selector: str = "",
    *,
    options: str = "",
    timeout: float = _TIMEOUT,
    cancel: Event | None = None,
) -> list[Build]:
    """Do as `build` for the source in a file, which finds the headers beside it."""
    arguments = file_name(path), text("selector", selector), text("options", options)
    builds = _discover(lambda given: _native.build_file(*arguments, given), timeout, cancel)
    return [convert(each) for each in builds]


def doctor(
    *, trials: bool = False, timeout: float = _TIMEOUT, cancel: Event | None = None
) -> Diagnosis:
    """Examine this machine's OpenCL in workers. The arguments are as for `open`."""
    diagnosis: Diagnosis = convert(_discover(_native.doctor, timeout, cancel, trials=trials))
    return diagnosis


def properties() -> list[PropertyInfo]:
    """List every property of the catalog."""
    return values(_native.properties)


def capabilities() -> list[CapabilityInfo]:
    """List every capability that `Device.supports` knows."""
    return values(_native.capabilities)


_opened: list[System] = []


def _own() -> System:
    # Threads that race here all get the same system from the library.
    if not _opened:
        _opened.append(System(_discover(_native.default_system, _TIMEOUT, None)))
    return _opened[0]


def platforms() -> list[Platform]:
    """List this machine's platforms, which are discovered once, at first use."""
    return _own().platforms


def devices() -> list[Device]:
    """List this machine's devices, which are discovered once, at first use."""
    return _own().devices


def problems() -> list[Problem]:
    """Say what went wrong in discovering `devices()`, or why there is none."""
    return _own().problems


def select(selector: str = "") -> Device:
    """Choose the best of `devices()`, as `System.select` does."""
    return _own().select(selector)


def filter(selector: str = "", *, unique: bool = False) -> list[Device]:
    """List those of `devices()` that satisfy the selector, as `System.filter` does."""
    return _own().filter(selector, unique=unique)
