"""Who keeps what alive, across garbage collection, threads, signals and exit."""

import contextlib
import functools
import gc
import json
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import clcaps
from harness import DATA, platform, snapshot

SMALL = snapshot(platform("P", {"name": "D", "type": ["gpu"], "extensions": ["cl_khr_fp64"]}))


def test_a_device_outlives_its_system():
    device = clcaps.load(DATA / "nvidia.json").devices[0]
    gc.collect()
    assert (device.warp_size_nv, device.platform.name) == (32, "NVIDIA CUDA")


def test_closing_one_object_leaves_every_other_open(workstation):
    workstation.devices[0].close()
    device = workstation.devices[0]
    device.platform.close()
    workstation.close()
    assert device.platform.devices[0].max_compute_units == 16


def test_closing_during_other_threads_calls_is_safe():
    def read(device, started):
        started.wait()
        with pytest.raises(clcaps.InvalidArgumentError, match="closed"):  # noqa: PT012
            while True:
                assert "RTX 3050" in device.to_json()
                assert device.warp_size_nv == 32

    with ThreadPoolExecutor(3) as pool:
        for _ in range(100):
            device = clcaps.load(DATA / "nvidia.json").devices[0]
            started = threading.Barrier(4)
            readers = [pool.submit(read, device, started) for _ in range(3)]
            started.wait()
            time.sleep(0.001)
            device.close()
            for reader in readers:
                reader.result(60)
            assert vars(device) == {}


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def rounds_leave_memory_flat():
    text = json.dumps(SMALL)

    def rounds(count):
        for number in range(count):
            device = clcaps.open(in_process=number % 100 != 0).devices[0]
            assert device.int_ptr
            assert (device.name, device.type) == ("D", clcaps.DeviceType.GPU)
            assert "cl_khr_fp64" in device.extensions
            assert device.warp_size_nv is None
            assert "cl_khr_fp64" in device.platform.to_json()
            with pytest.raises(clcaps.NoMatchError):
                clcaps.loads(text).select("cpu")

    rounds(1_000)
    before = resident_bytes()
    rounds(10_000)
    # One smallest allocation in every round would be 320,000 bytes.
    assert resident_bytes() - before < 256 << 10


def test_rounds_of_open_read_and_drop_leave_memory_flat(machine, child):
    machine.add_scripted("small", SMALL)
    child(rounds_leave_memory_flat)


def discover_from_threads():
    with ThreadPoolExecutor(4) as pool:
        isolated = pool.map(lambda each: clcaps.open(isolated=True, each_driver=each), [0, 1] * 2)
        assert [system.devices[0].warp_size_nv for system in isolated] == [32] * 4
        assert "nvidia.so" not in Path("/proc/self/maps").read_text()
        assert len(set(pool.map(lambda _: clcaps.devices()[0], range(4)))) == 1


def test_discovery_works_from_many_threads(machine, child):
    machine.add_scripted("nvidia")
    child(discover_from_threads)


def workers():
    found = []
    for children in Path("/proc/self/task").glob("*/children"):
        # A thread may end meanwhile.
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            found += children.read_text().split()
    return found


def stop_the_wait(call, how):
    event = threading.Event()

    def stop():
        # This thread could not run if the call held the GIL.
        while not workers():
            time.sleep(0.01)
        if how == "event":
            event.set()
        else:
            (os.killpg if how == "group" else os.kill)(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    stopper = threading.Thread(target=stop, daemon=True)
    stopper.start()
    wait = clcaps.doctor if call == "doctor" else functools.partial(clcaps.open, isolated=True)
    with pytest.raises(clcaps.CancelledError if how == "event" else KeyboardInterrupt):
        wait(timeout=600, cancel=event if how == "event" else None)
    assert set(threading.enumerate()) <= {threading.main_thread(), stopper}
    with pytest.raises(ChildProcessError):
        os.waitpid(-1, os.WNOHANG)


@pytest.mark.parametrize("how", ["group", "process", "event"])
@pytest.mark.parametrize("call", ["open", "doctor"])
def test_ctrl_c_or_an_event_ends_the_wait_its_thread_and_its_worker(machine, child, call, how):
    machine.add_scripted("nvidia", fault={"at": "enumeration", "action": "hang"})
    child(stop_the_wait, call, how, start_new_session=True, timeout=120)


@pytest.mark.parametrize("isolated", [False, True])
def test_an_event_that_is_set_already_cancels_the_call(isolated):
    event = threading.Event()
    event.set()
    with pytest.raises(clcaps.CancelledError):
        clcaps.open(isolated=isolated, cancel=event)


# The other thread's first read of a flag set imports a module. The finder keeps it inside that
# import until the fork has begun, which is the moment at which a child would inherit the lock.
FORK_DURING_A_FIRST_READ = """
import os, signal, sys, threading
import clcaps

inside, forking = threading.Event(), threading.Event()

class Finder:
    def find_spec(self, name, path, target=None):
        if name == "clcaps._constants" and not inside.is_set():
            spec = sys.meta_path[-1].find_spec(name, path)
            run = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (inside.set(), forking.wait(), run(module))
            return spec

sys.meta_path[:] = [Finder(), *(f for f in sys.meta_path if isinstance(f, type))]
os.register_at_fork(before=forking.set)
system = clcaps.load(sys.argv[1])
threading.Thread(target=lambda: system.devices[0].type).start()
inside.wait()
if os.fork() == 0:
    signal.alarm(20)
    os._exit(system.devices[0].type)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


def test_a_child_can_read_though_another_thread_was_reading_at_the_fork(python):
    assert python("-c", FORK_DURING_A_FIRST_READ, DATA / "nvidia.json").stdout == f"{1 << 2}\n"


class SlowExit:
    """Gives daemon threads time to come back for the GIL after Python has begun to exit."""

    def __del__(self, sleep=time.sleep):
        sleep(0.3)


def exit_while_daemons_call():
    sys.slow_exit = SlowExit()
    device = clcaps.load(DATA / "nvidia.json").devices[0]
    called = set()

    def work():
        while True:
            device.to_json()
            called.add(threading.get_ident())

    for _ in range(4):
        threading.Thread(target=work, daemon=True).start()
    while len(called) < 4:
        time.sleep(0.01)


def test_python_exits_cleanly_while_daemon_threads_are_in_calls(child):
    assert child(exit_while_daemons_call).stderr == ""


def release_one_and_keep_one():
    first, sys.kept = clcaps.devices()[0].partition_by_counts([1, 1])
    first.close()


def test_a_sub_device_is_released_on_closing_and_not_at_exit(machine, child):
    log = machine.folder / "log"
    machine.add_scripted("split", divisible(), log=str(log))
    child(release_one_and_keep_one)
    assert log.read_text().count("release core") == 1


def divisible():
    device = {
        "name": "D",
        "type": ["cpu"],
        "version": "OpenCL 3.0",
        "max_compute_units": 8,
        "partition_max_sub_devices": 8,
        "partition_properties": ["equally", "by_counts", "by_affinity_domain", "by_names"],
        "partition_affinity_domain": ["numa"],
        "partition_types_ext": ["by_affinity_domain"],
        "affinity_domains_ext": ["numa"],
        "extensions": ["cl_ext_device_fission", "cl_intel_device_partition_by_names"],
    }
    return snapshot(platform("P", device))


def partition_in_every_way():
    [device] = clcaps.devices()
    for parts, units in (
        (device.partition_equally(3), [3, 3]),
        (device.partition_by_counts(n for n in (1, 5)), [1, 5]),
        (device.partition_by_affinity_domain(clcaps.AffinityDomain.NUMA), [4, 4]),
        (device.partition_by_affinity_domain(clcaps.AffinityDomainEXT.NUMA), [4, 4]),
        (device.partition_by_names([0, 2, 7]), [3]),
        (device.partition_raw([0x1086, 2]), [2] * 4),
    ):
        assert [part.max_compute_units for part in parts] == units


def test_every_kind_of_partition_reaches_the_driver(machine, child):
    machine.add_scripted("split", divisible())
    child(partition_in_every_way)
