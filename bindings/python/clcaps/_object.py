"""What platforms and devices have in common, and the attributes that read their properties."""

from __future__ import annotations

from functools import cached_property

from . import _native
from ._arguments import UINT32, number, text
from ._calls import call, value
from ._errors import Error
from ._lazy import imported
from ._owner import Owner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ._version import Version


def _shaped(name: str, found: Any) -> object:  # noqa: ANN401
    return frozenset(found) if name == "extensions" and found is not None else found


class Object(Owner):
    """A platform or a device."""

    __slots__ = ("_identity",)

    _identity: int | None

    def __init__(self, handle: object, /) -> None:
        super().__init__(handle)
        object.__setattr__(self, "_identity", None)

    def _identify(self) -> int:
        # It is kept, since a hash must stay the same when the object is closed.
        found = self._identity
        if found is None:
            handle = self._handle
            found = id(self) if handle is None else int(call(handle.identity))
            object.__setattr__(self, "_identity", found)
        return found

    def get(self, name: str) -> Any:  # noqa: ANN401
        """Read a property by its name, an alias or its OpenCL symbol; None if it is absent."""
        encoded = text("name", name)
        found = value(self._held().get, encoded)
        if type(found) is not tuple:
            return found
        return _shaped(call(_native.find, encoded)[1]["name"], found)

    def get_raw(self, query: int) -> bytes | None:
        """Ask for any query, whatever the catalog says; None if a recording lacks it."""
        found: bytes | None = value(self._held().get_raw, number("query", query, UINT32))
        return found

    def at_least(self, major: int, minor: int = 0) -> bool:
        """Tell whether its OpenCL version is major.minor or later."""
        wanted = number("major", major, UINT32), number("minor", minor, UINT32)
        return bool(call(self._held().at_least, *wanted))

    def has_extension(self, name: str) -> bool:
        """Tell whether it has the extension of exactly this name."""
        return bool(call(self._held().has_extension, text("name", name)))

    def extension_version(self, name: str) -> Version | None:
        """Give an extension's version; None if it lacks the extension or gives it no version."""
        found: Version | None = value(self._held().extension_version, text("name", name))
        return found

    def to_json(self) -> str:
        """Give its entry of a snapshot."""
        return str(call(self._held().to_json))

    def to_dict(self) -> dict[str, Any]:
        """Give its entry of a snapshot, as `json.loads` reads it."""
        return dict(imported("json", "loads")(self.to_json()))

    @property
    def int_ptr(self) -> int:
        """OpenCL's handle, valid while this object is open. Asking for it lets the driver in.

        A recording raises NotLiveError.
        """
        return int(call(self._held().to_native))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Object) or self._handle_type is not other._handle_type:
            return NotImplemented
        # A closed object's address may have been given to another since.
        if self._handle is None or other._handle is None:
            return self is other
        return self._identify() == other._identify()

    def __hash__(self) -> int:
        return hash(self._identify())

    def _describe(self, *names: str) -> str:
        words = [f"clcaps.{type(self).__name__}"]
        for name in names:
            try:
                words.append(f"{name}={getattr(self, name)!r}")
            except Error:
                words.append(f"{name}=?")
        handle = self._handle
        if handle is None:
            words[1:] = ["(closed)"]
        elif not handle.is_live():
            words.append("(recorded)")
        return f"<{' '.join(words)}>"


def reader(name: str, identifier: int, doc: str) -> Callable[[Object], object]:
    """Make the function behind a property's attribute."""

    def read(self: Object) -> object:
        return _shaped(name, value(self._held().get_by_id, identifier))

    read.__name__ = name
    read.__doc__ = doc
    return read


class Kept(cached_property[object]):
    """A property that is read once. Later reads find it in the object, and run no code of ours."""

    attrname: str

    # Before 3.12, Python's own holds a lock for the whole class, which a slow driver would block.
    def __get__(self, instance: object, owner: type[Any] | None = None) -> Any:  # noqa: ANN401
        if instance is None:
            return self
        return instance.__dict__.setdefault(self.attrname, self.func(instance))
