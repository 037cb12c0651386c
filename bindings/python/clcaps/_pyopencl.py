"""Finds pyopencl, whose wheel has a loader of its own."""

from __future__ import annotations

import os
import sys

from . import _native
from ._calls import call
from ._lazy import imported


def name_pyopencl() -> None:
    """Tell the library where pyopencl is, without importing it: its wheel may carry drivers."""
    spec = getattr(sys.modules.get("pyopencl"), "__spec__", None)
    spec = spec or imported("importlib.machinery", "PathFinder").find_spec("pyopencl")
    folders = list(spec.submodule_search_locations or ()) if spec else []
    call(_native.set_pyopencl_folder, os.fsencode(folders[0]) if folders else b"")
