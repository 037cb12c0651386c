"""Measures the package beside pyopencl: work, peer, our median ns, the peer's, target ratio."""

import compileall
import statistics
import subprocess
import sys
import timeit

import pyopencl

import clcaps

UNROLLED = 20


def statement(code, device, number):
    """Repeating the statement keeps the cost of timeit's loop out of the figure."""
    timer = timeit.Timer(f"{code}\n" * UNROLLED, "device = given", globals={"given": device})
    return lambda: timer.timeit(number) / (number * UNROLLED) * 1e9


def importing(module):
    """An import happens once in a process, so each sample has its own."""
    code = f"from time import perf_counter_ns as now; t = now(); import {module}; print(now() - t)"
    return lambda: int(subprocess.check_output([sys.executable, "-P", "-c", code]))


def row(work, peer, ours, theirs, target, rounds):
    samples = [(ours(), theirs()) for _ in range(rounds + 1)][1:]
    medians = (f"{statistics.median(column):.1f}" for column in zip(*samples, strict=True))
    print(work, peer, *medians, target, sep="\t")


def main():
    # pip compiles what it installs, as it has pyopencl.
    compileall.compile_dir(clcaps.__path__[0], quiet=1)
    ours = clcaps.devices()[0]
    theirs = pyopencl.Device.from_int_ptr(ours.int_ptr)
    assert ours.max_compute_units == theirs.max_compute_units
    assert ours.extensions == set(theirs.extensions.split())
    read = "device.max_compute_units"
    timers = statement(read, ours, 2000), statement(read, theirs, 500)
    row(f"Python, {read}", "pyopencl", *timers, target=2, rounds=101)

    test = "'cl_khr_fp16' in device.extensions"
    timers = statement(test, ours, 2000), statement(f"{test}.split()", theirs, 50)
    row("Python, testing an extension", "pyopencl's split", *timers, target=10, rounds=101)

    timers = importing("clcaps"), importing("pyopencl")
    row("Python, the import", "pyopencl", *timers, target=8, rounds=11)


if __name__ == "__main__":
    main()
