"""A file's devices, as unmodified programs see them."""

import signal
import subprocess
import sys

import pytest

from harness import CLI, DATA, data, missing, platform, program, snapshot

PYOPENCL = """
import pyopencl as cl
device = cl.get_platforms()[0].get_devices(cl.device_type.GPU)[0]
print(device.board_name_amd, device.global_mem_size, device.topology_amd.bus & 0xFF)
try:
    cl.Context([device])
except cl.Error as error:
    print(error.code)
"""


def test_pyopencl_sees_a_replayed_amd_gpu_and_gets_no_context(machine):
    if machine.run(sys.executable, "-c", "import pyopencl", status=None).returncode:
        missing("pyopencl")
    done = machine.add("pocl").clcaps(
        "replay", DATA / "amd.json", "--", sys.executable, "-c", PYOPENCL
    )
    assert done.stdout == "Radeon RX 7900 XTX 25753026560 195\n-2\n"


def test_every_kind_of_answer_comes_back_as_recorded(either_loader):
    file = DATA / "every-property.json"
    seen = either_loader.clcaps("replay", file, "--", CLI, "show", "--json", "0:0").stdout
    recorded = either_loader.clcaps("show", "--json", "0:0", "--from", file).stdout
    assert seen == recorded


def test_errors_and_the_order_of_platforms_are_kept(either_loader):
    file = DATA / "workstation.json"
    done = either_loader.clcaps("replay", file, "--", program("clinfo"), "--raw")
    names = [
        line.split(None, 1)[1]
        for line in done.stdout.splitlines()
        if line.startswith("  CL_PLATFORM_NAME")
    ]
    assert names == [entry["properties"]["name"] for entry in data("workstation.json")["platforms"]]
    assert (
        "CL_DEVICE_SEMAPHORE_TYPES_KHR size : error -30" in done.stdout
        or "SEMAPHORE_TYPES_KHR : error -30" in done.stdout
    )


def test_a_platform_that_was_no_icd_is_still_shown(either_loader):
    file = either_loader.save(snapshot(platform("Apple", {"name": "Apple M1", "type": ["gpu"]})))
    assert "Apple M1" in either_loader.clcaps("replay", file, "--", program("clinfo"), "-l").stdout


@pytest.mark.parametrize(
    ("command", "status"),
    [
        (("sh", "-c", "exit 42"), 42),
        (("sh", "-c", "kill -SEGV $$"), 139),
        (("no-such-program",), 127),
        (("/",), 126),
    ],
)
def test_the_exit_status_passes_through_and_nothing_is_left(machine, command, status):
    machine.env["TMPDIR"] = str(machine.vendors)
    machine.clcaps("replay", DATA / "amd.json", "--", *command, status=status)
    assert list(machine.vendors.iterdir()) == []


def test_arguments_reach_the_command_as_they_are(machine):
    words = ["--json", "--", "a b", "$(id)", ""]
    done = machine.clcaps(
        "replay", "-", "--", "printf", "%s|", *words, input=(DATA / "amd.json").read_text()
    )
    assert done.stdout == "--json|--|a b|$(id)||"


def test_terminating_replay_ends_the_command_and_cleans_up(machine):
    machine.env["TMPDIR"] = str(machine.vendors)
    command = [CLI, "replay", DATA / "amd.json", "--", "sh", "-c", "echo up; exec sleep 100"]
    with subprocess.Popen(command, env=machine.env, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM
    assert list(machine.vendors.iterdir()) == []
