"""Each form of the float_atomics kernel on real drivers, as it is and made not atomic."""

import json
import sys

import pytest

from harness import ROOT, TOOLS

# What a device gives whose items run in lock-step, if it reads and writes in two steps.
NOT_ATOMIC = """
#define IN_TWO_STEPS(NEW) ({ TYPE old = *cell; \\
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); *cell = NEW; old; })
#undef atomic_fetch_add_explicit
#undef atomic_fetch_max_explicit
#undef atomic_exchange_explicit
#define atomic_fetch_add_explicit(P, X, ORDER, SCOPE) IN_TWO_STEPS(old + X)
#define atomic_fetch_max_explicit(P, X, ORDER, SCOPE) IN_TWO_STEPS(old > X ? old : X)
#define atomic_exchange_explicit(P, X, ORDER, SCOPE) IN_TWO_STEPS(X)
"""
# Prints, for each operation that the device claims, whether the source on standard input passes.
RUN_EACH_FORM = """
import json, sys
import numpy as np, pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue, source, passes = cl.CommandQueue(context), sys.stdin.read(), {}
claimed = json.loads(sys.argv[1])
for options in claimed:
    halves = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\\n" if "half" in options else ""
    program = cl.Program(context, halves + source).build(f"-w -cl-std=CL3.0 {options}")
    numbers, out = np.arange(2, 18, dtype=np.int32), np.zeros(16, np.int32)
    buffers = [
        cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=each)
        for each in (numbers, out, np.zeros(17))
    ]
    program.trial(queue, (16,), (8,), *buffers)
    cl.enqueue_copy(queue, out, buffers[1])
    passes[options] = bool((out == 3 * numbers + 1).all())
print(json.dumps(passes))
"""
TYPES = {"half": "half", "single": "float", "double": "double"}
OPERATIONS = {"add": "-DADD", "min_max": "-DMAX", "load_store": "-DEXCHANGE"}


def claimed_forms(machine):
    properties = machine.json("show")["platforms"][0]["devices"][0]["properties"]
    return [
        f"-DTYPE={name} {option}" + (" -DLOCAL" if space == "local" else "")
        for precision, name in TYPES.items()
        for operation, option in OPERATIONS.items()
        for space in ("global", "local")
        if f"{space}_fp_atomic_{operation}"
        in properties.get(f"{precision}_fp_atomic_capabilities_ext", [])
    ]


@pytest.mark.parametrize("is_atomic", [True, False])
@pytest.mark.parametrize("driver", ["pocl7", "intel"])
def test_only_an_atomic_operation_passes(machine, driver, is_atomic):
    forms = claimed_forms(machine.add(driver))
    assert len(forms) >= 4
    source = (ROOT / "core/kernels/cl/float_atomics.cl").read_text()
    env = {**machine.env, "PYOPENCL_NO_CACHE": "1"}
    # These drivers need a newer C++ runtime than the system's, which NumPy would load.
    env["LD_PRELOAD"] = str(TOOLS / driver / "lib/libstdc++.so.6")
    command = (sys.executable, "-c", RUN_EACH_FORM, json.dumps(forms))
    done = machine.run(*command, input=source if is_atomic else NOT_ATOMIC + source, env=env)
    assert json.loads(done.stdout) == dict.fromkeys(forms, is_atomic)
