"""The command under Wine: isolated discovery, Unicode, privacy and replay."""

import json
import os
import pty
import re
import shutil
import subprocess

from harness import DATA, data, devices_of, platform, snapshot
from ports.windows.wine import CLI, WINDOWS_BUILD, Windows, windows_path

GLOBAL_MEM_SIZE = 0x101F
SAVED = DATA / "workstation.json"
REPLAY_DRIVER = windows_path(WINDOWS_BUILD / "clcaps-replay.dll")
CRASHES = {
    "segfault": ("crashed with EXCEPTION_ACCESS_VIOLATION", {"windows_exception": 0xC0000005}),
    "overflow": ("crashed with EXCEPTION_STACK_OVERFLOW", {"windows_exception": 0xC00000FD}),
    "abort": ("crashed with STATUS_FATAL_APP_EXIT", {"windows_exception": 0x40000015}),
    "exit": ("ended its process with status 0", {"exit_status": 0}),
}
IN_FLIGHT = {"enumeration": "clIcdGetPlatformIDsKHR", "query": "CL_DEVICE_GLOBAL_MEM_SIZE"}


def add_fault(windows, moment, action, **script):
    """Gives the name of the driver's file."""
    shown = snapshot(platform(f"{moment} {action}", {"name": "bad", "type": ["gpu"]}))
    fault = {"at": moment, "action": action, "query": GLOBAL_MEM_SIZE * (moment == "query")}
    windows.add_scripted(f"{moment}-{action}", shown, fault=fault, **script)
    return f"{moment}-{action}.dll"


def assert_intel_is_listed(shown):
    [entry] = [p for p in shown["platforms"] if "WINDOWS" in p["properties"].get("version", "")]
    assert [device["id"] for device in entry["devices"]] == ["intel/cpu"]


def problem_of(shown, file):
    [problem] = [p for p in shown["problems"] if p.get("library", "").endswith("\\" + file)]
    return problem


def test_intel_s_device_is_listed_selected_and_queried(windows):
    windows.add_intel().add_scripted("nvidia")
    shown = windows.json("show")
    assert_intel_is_listed(shown)
    assert shown["problems"] == []
    assert "intel/cpu" in windows.clcaps().stdout
    assert windows.clcaps("select").stdout == "cuda/gpu@01:00.0\n"
    assert "WINDOWS" in windows.clcaps("get", "platform.version", "cpu and fp64").stdout
    windows.env["CLCAPS_DEVICE"] = "cpu"
    assert windows.clcaps("select").stdout == "intel/cpu\n"


def test_the_cache_holds_until_the_registry_or_a_driver_changes(windows):
    log = windows.folder / "log"
    windows.add_scripted("nvidia", log=windows_path(log))

    def is_fresh():
        log.write_text("")
        assert "cuda/gpu" in windows.clcaps("--cached").stdout
        return log.read_text() != ""

    assert [is_fresh(), is_fresh()] == [True, False]
    windows.add_scripted("amd")
    assert [is_fresh(), is_fresh()] == [True, False]
    windows.scripted("amd")
    assert is_fresh()


def test_drivers_that_crash_are_named_and_cost_no_other_device(windows):
    cases = [(moment, action) for moment in IN_FLIGHT for action in CRASHES]
    files = [add_fault(windows, *case) for case in cases]
    shown = windows.add_intel().json("show", "--timeout", 300)
    assert_intel_is_listed(shown)
    for (moment, action), file in zip(cases, files, strict=True):
        problem, (phrase, ending) = problem_of(shown, file), CRASHES[action]
        assert file in problem["message"]
        assert f"{phrase} in {IN_FLIGHT[moment]}" in problem["message"]
        assert problem["kind"] == "crashed"
        fields = ("signal", "windows_exception", "exit_status")
        assert {key: problem[key] for key in fields if key in problem} == ending
        assert "about to " + action in problem["output"]
        assert "\na scripted complaint" in problem["output"]
    windows.assert_no_worker_is_left()


def test_drivers_that_fail_as_they_load_are_named(windows):
    files = [add_fault(windows, "load", action) for action in CRASHES]
    shown = windows.add_intel().json("show", "--timeout", 300)
    assert_intel_is_listed(shown)
    for file in files:
        assert file in problem_of(shown, file)["message"]


def test_drivers_that_hang_are_stopped_and_cost_no_other_device(windows):
    log = windows.folder / "log"
    cases = [("load", "hang"), ("enumeration", "hang"), ("enumeration", "flood")]
    files = [add_fault(windows, *case) for case in cases]
    files.append(add_fault(windows, "devices", "hang", daemon=True, log=windows_path(log)))
    # Intel's runtime takes about a second, and this leaves room for a busy machine.
    shown = windows.add_intel().json("show", "--timeout", 15)
    assert_intel_is_listed(shown)
    for file in files:
        problem = problem_of(shown, file)
        assert (problem["kind"], problem["timeout_ms"]) == ("timed_out", 15_000)
    assert "daemon" in log.read_text()
    windows.assert_no_worker_is_left()


def test_it_works_from_a_folder_with_any_letters(windows):
    home = windows.folder / "Jörg 日本 😀"
    home.mkdir()
    for name in ("clcaps.exe", "clcaps.dll", "clcaps-worker.exe"):
        shutil.copy(WINDOWS_BUILD / name, home)
    done = windows.add_intel().run(home / "clcaps.exe", "show", "--json")
    assert_intel_is_listed(json.loads(done.stdout))
    (home / "clcaps-worker.exe").unlink()
    said = windows.run(home / "clcaps.exe", status=2).stderr
    assert re.search(r"cannot start .*Jörg 日本 😀.*worker\.exe: .* not found .*reinstall", said)


def test_arguments_and_standard_input_keep_every_letter(windows):
    shown = json.dumps(snapshot(platform("P", {"name": "Größe 日本"}, {"name": "other"})))
    done = windows.clcaps("get", "name", 'name ~ "日本"', "--from", "-", input=shown)
    assert done.stdout == "Größe 日本\n"
    windows.env["CLCAPS_DEVICE"] = 'name ~ "größe 日本"'
    assert windows.clcaps("select", "--from", "-", input=shown).returncode == 0


def test_a_console_shows_every_letter(windows):
    file = windows.folder / "names.json"
    file.write_text(json.dumps(snapshot(platform("P", {"name": "Größe-Ж"}))))
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    command = windows.command(CLI, "get", "name", "--from", file)
    with subprocess.Popen(command, env=windows.env, start_new_session=True, **streams) as process:
        os.close(theirs)
        screen = b""
        try:
            while chunk := os.read(ours, 4096):
                screen += chunk
        except OSError:
            os.close(ours)
    assert process.returncode == 0
    assert "Größe-Ж" in screen.decode()


def test_a_user_s_name_never_reaches_a_snapshot(prefix):
    home = prefix.folder / "drive_c/users/Ada Lovelace"
    home.mkdir()
    windows = Windows(prefix, home)
    says = r"no cache in C:\Users\Ada Lovelace\AppData, nor in c:/users/Ada Lovelace"
    windows.scripted("nvidia", fault={"at": "devices", "action": "abort"}, says=says)
    windows.register(r"C:\users\Ada Lovelace\nvidia.dll").add_intel()
    saved = windows.clcaps("show", "--json").stdout
    assert_intel_is_listed(json.loads(saved))
    assert problem_of(json.loads(saved), "nvidia.dll")["library"] == r"C:~\nvidia.dll"
    assert not re.search("Ada|Lovelace", saved)


def test_replay_refuses_beside_a_real_driver(windows):
    windows.add_intel().register(REPLAY_DRIVER)
    done = windows.clcaps("replay", SAVED, "--", CLI, "list", status=2)
    assert "cannot hide a registered driver" in done.stderr
    assert "Intel(R) OpenCL" in done.stderr
    assert done.stdout == ""


def test_replay_says_how_to_register_its_driver_and_then_shows_the_file(windows):
    """Under Wine every process is an administrator's, so the loader ignores the variable."""
    replay = ("replay", SAVED, "--")
    said = windows.clcaps(*replay, CLI, status=2).stderr
    assert said.splitlines()[-1].endswith(f'Vendors /t REG_DWORD /d 0 /v "{REPLAY_DRIVER}"')

    windows.register(REPLAY_DRIVER)
    assert windows.json("show")["platforms"] == []
    inner = windows.clcaps(*replay, CLI, "get", "name", "--in-process").stdout
    names = [device["properties"]["name"] for device in devices_of(data(SAVED.name))]
    assert sorted(inner.splitlines()) == sorted(names)

    words = ["a b", "", 'say "é"', "back\\", 'a \\"b\\']
    code = "import json, sys; print(json.dumps(sys.argv[1:]))"
    python = windows.python_program()
    done = windows.clcaps(*replay, python, "-c", code + "; sys.exit(7)", *words, status=7)
    assert json.loads(done.stdout) == words
    assert "cannot run nothing" in windows.clcaps(*replay, "nothing", status=127).stderr

    # This one is too large for a variable.
    large = data(SAVED.name)
    large["platforms"][0]["properties"]["vendor"] = "v" * 40_000
    asked = ("replay", "-", "--", CLI, "get", "name", "--in-process")
    assert windows.clcaps(*asked, input=json.dumps(large)).stdout.splitlines() == inner.splitlines()
