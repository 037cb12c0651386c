"""The examples of the README and the manual, and the layout that the architecture page claims."""

import re
import sys

import pytest

from harness import BUILD, CLI, DATA, ROOT, examples, missing, program

LAYERS = [
    {"base"},
    {"os", "catalog"},
    {"model"},
    {"driver", "snapshot", "select"},
    {"probe", "replay"},
]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readme_s_commands(machine):
    program("clinfo")
    script = examples("README.md", "sh")[1].replace("scripts/run", f"'{CLI}'")
    out = machine.add("pocl").run("sh", "-e", "-c", script, cwd=machine.folder).stdout
    for part in ("Capabilities", "\npocl/cpu\n", "No fault found", "0:0  pocl/cpu", "Device #0"):
        assert part in out


def test_the_readme_s_python_hands_the_pick_to_pyopencl(machine):
    machine.add("pocl").env["PYTHONPATH"] = str(BUILD / "bindings/python")
    if machine.run(sys.executable, "-c", "import clcaps, pyopencl", status=None).returncode:
        missing("the Python package or pyopencl")
    source = examples("README.md", "python")[0] + "print(context.devices[0].name)"
    ours, theirs = machine.run(sys.executable, "-c", source).stdout.splitlines()
    assert ours.startswith(theirs)


def test_the_selector_page_s_examples(machine):
    rows = re.findall(
        r"\| `([^`]+)` \| `([^`]+)` \|$", (ROOT / "docs/selectors.md").read_text(), re.M
    )
    assert len(rows) > 10
    for selector, pick in rows:
        assert (
            machine.clcaps("select", selector, "--from", DATA / "workstation.json").stdout
            == f"{pick}\n"
        )


def test_the_snapshot_page_s_example(machine):
    [text] = examples("docs/snapshots.md", "json")
    done = machine.clcaps("get", "global_mem_size", "nvidia and fp64", "--from", "-", input=text)
    assert (done.stdout, done.stderr) == ("150109880320\n", "")


def test_every_kind_of_finding_is_documented():
    source = "".join(file.read_text() for file in ROOT.glob("core/probe/*.cpp"))
    kinds = set(re.findall(r'kind = (?:\w+ \? )?"(\w+)"', source))
    assert len(kinds) > 20
    assert kinds <= set(re.findall(r"`(\w+)`", (ROOT / "docs/drivers.md").read_text()))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_includes_run_one_way():
    depth = {name: at for at, layer in enumerate(LAYERS) for name in layer}
    for file in [*ROOT.glob("core/**/*.[ch]pp"), *ROOT.glob("bindings/**/*.[ch]*")]:
        top, own = file.relative_to(ROOT).parts[:2]
        for used in set(re.findall(r'#include "(\w+)/', file.read_text())) & depth.keys():
            assert top == "core", f"{file} goes past the C ABI"
            assert used == own or depth[used] < depth[own], f"{file} includes {used}"
