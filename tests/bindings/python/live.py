"""Python's side of test_languages.py, which tells what it prints."""

import os
import signal
import subprocess
import sys

import pyopencl as cl

import clcaps
from own_opencl import is_loaded

SOURCE = "kernel void answer(global int* out) { *out = 6 * 7; }"


def run_kernel(device):
    context = cl.Context([device])
    queue, result = cl.CommandQueue(context), bytearray(4)
    out = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, len(result))
    cl.Program(context, SOURCE).build().answer(queue, (1,), None, out)
    cl.enqueue_copy(queue, result, out)
    return int.from_bytes(result, sys.byteorder)


def go_live(device):
    try:
        native = device.int_ptr
    except clcaps.UnsupportedError as error:
        print(error)
        return
    own = cl.get_platforms()[device.platform_index].get_devices()[0]
    equal = clcaps.Device.from_int_ptr(own.int_ptr) == device
    print(f"{device.id} own={native == own.int_ptr:d} equal={equal:d} kernel={run_kernel(own)}")


way, first, second, command = sys.argv[1:]
signals = []
signal.signal(signal.SIGUSR1, lambda number, _: signals.append(number))
devices = getattr(clcaps, way)(first), clcaps.select(second)
print(f"loaded={is_loaded('libpocl'):d},{is_loaded('libRusticl'):d}")
for device in devices:
    go_live(device)
signal.raise_signal(signal.SIGUSR1)
print(f"platforms={len(cl.get_platforms())} handler={len(signals)}", flush=True)
subprocess.run(["sh", "-c", command], env=dict(os.environ), check=True)
