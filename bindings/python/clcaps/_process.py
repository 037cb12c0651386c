"""Keeps the library and Python agreed on the process that they share."""

from __future__ import annotations

import os
import sys

from . import _native
from ._calls import call, values
from ._lazy import imported


def name_pyopencl() -> None:
    """Tell the library where pyopencl is, without importing it: its wheel may carry drivers."""
    spec = getattr(sys.modules.get("pyopencl"), "__spec__", None)
    spec = spec or imported("importlib.machinery", "PathFinder").find_spec("pyopencl")
    folders = list(spec.submodule_search_locations or ()) if spec else []
    call(_native.set_pyopencl_folder, os.fsencode(folders[0]) if folders else b"")


def update_environ() -> None:
    """Copy the variables that hide a bad driver into `os.environ`, which Python reads only once."""
    for entry in values(_native.hiding_environment):
        name, is_set, text = os.fsdecode(entry).partition("=")
        if not is_set:
            os.environ.pop(name, None)
        elif os.environ.get(name) != text:
            os.environ[name] = text
