"""Other people's dumps. What they hold is read here a second time, by the simplest means."""

import csv
import json
import re
from dataclasses import dataclass

import pytest
from dumps import kinds, show

from harness import corpus, devices_of

# property -> its label in the default text, and in AMD's
LABELS = {
    "name": ("Device Name", "Name"),
    "type": ("Device Type", "Device Type"),
    "vendor": ("Device Vendor", "Vendor"),
    "vendor_id": ("Device Vendor ID", "Vendor ID"),
    "version": ("Device Version", "Version"),
    "driver_version": ("Driver Version", "Driver version"),
    "opencl_c_version": ("Device OpenCL C Version", "Device OpenCL C version"),
    "max_compute_units": ("Max compute units", "Max compute units"),
    "max_clock_frequency": ("Max clock frequency", "Max clock frequency"),
    "global_mem_size": ("Global memory size", "Global memory size"),
    "global_mem_cache_size": ("Global Memory cache size", "Cache size"),
    "local_mem_size": ("Local memory size", "Local memory size"),
    "max_mem_alloc_size": ("Max memory allocation", "Max memory allocation"),
    "max_constant_buffer_size": ("Max constant buffer size", "Constant buffer size"),
    "extensions": ("Device Extensions", "Extensions"),
    "board_name_amd": ("Device Board Name (AMD)", "Board name"),
    "pcie_id_amd": ("Device PCI-e ID (AMD)", None),
    "simd_per_compute_unit_amd": ("SIMD per compute unit (AMD)", None),
    "simd_width_amd": ("SIMD width (AMD)", None),
    "wavefront_width_amd": ("Wavefront width (AMD)", None),
    "gfxip_major_amd": ("Graphics IP (AMD)", None),
    "global_mem_channels_amd": ("Global memory channels (AMD)", None),
    "local_mem_banks_amd": ("Local memory banks (AMD)", None),
    "compute_capability_major_nv": ("Compute Capability (NV)", None),
    "warp_size_nv": ("Warp size (NV)", None),
    "registers_per_block_nv": ("Registers per block (NV)", None),
    "integrated_memory_nv": ("Integrated memory (NV)", None),
    "sub_group_sizes_intel": ("Sub-group sizes (Intel)", None),
    "page_size_qcom": ("Page size (QCOM)", None),
    "core_temperature_altera": ("Core Temperature (Altera)", None),
    "id_intel": (None, None),
    "num_slices_intel": (None, None),
    "num_threads_per_eu_intel": (None, None),
}
# In the order in which they are printed.
FP_FLAGS = [
    *("denorm", "inf_nan", "round_to_nearest", "round_to_zero", "round_to_inf", "fma"),
    *("soft_float", "correctly_rounded_divide_sqrt"),
]
PRECISIONS = ("half", "single", "double")
FIRST = {"text": r"Device Name ", "amd": r"Device Type:", "raw": r"\[.*\] +CL_DEVICE_NAME "}
ENDS = r"Platform Name|NULL platform|ICD loader|\[.*/\*\]"


@dataclass
class Dump:
    file: str
    form: str
    platforms: list
    devices: list
    text: str
    saved: bytes
    warnings: str
    shown: dict


def listed(cell):
    """The names in a cell of SOURCES.tsv, one of which has the next two lines run into it."""
    names = []
    for name in filter(None, cell.split(" | ")):
        name, count = re.fullmatch(r"(.*?)(?: x(\d+))?", name).groups()
        names += [re.sub(r" +Platform Vendor:.*", "", name)] * int(count or 1)
    return sorted(names)


@pytest.fixture(scope="module")
def dumps():
    found = []
    with (corpus() / "SOURCES.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            content = (corpus() / row["file"]).read_bytes()
            done = show(content)
            assert done.returncode == 0, (row["file"], done.stderr)
            names = listed(row["platforms"]), listed(row["devices"])
            outcome = done.stdout, done.stderr.decode(), json.loads(done.stdout)
            found.append(Dump(row["file"], row["format"], *names, content.decode(), *outcome))
    assert found
    return found


def sections(dump):
    """The lines of each device, by their numbers."""
    found, current = [], None
    for number, line in enumerate(dump.text.split("\n"), 1):
        line = line.strip().strip("`").strip()
        if line.startswith("NULL platform"):
            break
        if re.match(FIRST[dump.form], line):
            found.append(current := {})
        elif re.match(ENDS, line):
            current = None
        if current is not None and line:
            current[number] = line
    return found


def symbol_of(name):
    return ("CL_" if name.startswith("driver_") else "CL_DEVICE_") + name.upper()


def printed_text(form, lines):
    text = "\n".join(lines.values())
    printed = {}
    for name, labels in LABELS.items():
        label = symbol_of(name) if form == "raw" else labels[form == "amd"]
        start = {"text": "{}  +", "amd": "{}:[ \t]+", "raw": r"\S+ +{} +"}[form]
        # A terminal has wrapped one list, and the further lines have no label.
        value = r"(.+(?:\n\w+ \w.*_.*)*)" if name == "extensions" and form == "amd" else "(.+)"
        if label and (found := re.search("^" + start.format(re.escape(label)) + value, text, re.M)):
            printed[name] = found[1].replace("\n", "").replace("(n/a)", "")
    for precision in PRECISIONS:
        name = f"{precision}_fp_config"
        head = rf"^{precision}.precision floating.point.*\n((?:.*\s(?:Yes|No)\n){{6,8}})"
        if found := re.search(head, text, re.M | re.I):
            truths = [line.endswith("Yes") for line in found[1].splitlines()]
            printed[name] = [flag for flag, truth in zip(FP_FLAGS, truths, strict=False) if truth]
        elif found := re.search(f"{symbol_of(name)} +(.*)", text):
            printed[name] = re.findall(r"cl_fp_(\w+)", found[1].lower())
    return printed


def printed_json(device):
    printed = {name: device[symbol_of(name)] for name in LABELS if symbol_of(name) in device}
    printed["type"] = " ".join(printed["type"]["type"])
    for name in (f"{precision}_fp_config" for precision in PRECISIONS):
        if config := device.get(symbol_of(name)):
            printed[name] = [flag for bit, flag in enumerate(FP_FLAGS) if config["raw"] >> bit & 1]
    return printed


def as_type_of(actual, name, printed):
    if not isinstance(printed, str):
        return printed
    if name == "type":
        return [
            kind for kind in ("default", "cpu", "gpu", "accelerator") if kind in printed.lower()
        ]
    if isinstance(actual, bool):
        return printed in ("Yes", "CL_TRUE")
    if isinstance(actual, int):
        return (
            int(printed[:-1], 16)
            if printed[-1] == "h"
            else int(re.match(r"0x\w+|\d+", printed)[0], 0)
        )
    if isinstance(actual, list):
        return [int(word) if word.isdigit() else word for word in re.findall(r"\w+", printed)]
    return printed.strip()


def test_platforms_and_devices_are_those_listed(dumps):
    for dump in dumps:
        platforms = [entry["properties"]["name"] for entry in dump.shown["platforms"]]
        devices = [entry["properties"].get("name") for entry in devices_of(dump.shown)]
        assert sorted(platforms) == dump.platforms, dump.file
        assert sorted(filter(None, devices)) == dump.devices, dump.file


def test_values_are_those_printed(dumps):
    checked = set()
    for dump in dumps:
        if dump.form == "json":
            lists = json.loads(dump.text).get("devices", [])
            printed = [printed_json(device) for entry in lists for device in entry["online"]]
        else:
            printed = [printed_text(dump.form, lines) for lines in sections(dump)]
        for device, values in zip(devices_of(dump.shown), printed, strict=True):
            for name, value in values.items():
                actual = device["properties"].get(name)
                assert actual == as_type_of(actual, name, value), (dump.file, name)
            checked |= values.keys()
    assert checked == {*LABELS, *(f"{precision}_fp_config" for precision in PRECISIONS)}


def test_nearly_all_device_lines_are_understood(dumps, capsys):
    total = unknown = 0
    for dump in dumps:
        problems = [p for p in dump.shown["problems"] if p["kind"] == "unknown_line"]
        assert len(problems) <= 100, "the rest would not be listed"
        unknown += len(problems)
        if dump.form == "json":
            lists = json.loads(dump.text).get("devices", [])
            total += sum(len(device) for entry in lists for device in entry["online"])
        else:
            total += sum(map(len, sections(dump)))
    share = 1 - unknown / total
    with capsys.disabled():
        print(f"\nunderstood: {total - unknown} of {total} device lines ({share:.2%})")
    assert share >= 0.95


def test_only_partial_dumps_have_devices_cut_short(dumps):
    for dump in dumps:
        if dump.file.startswith("partial/"):
            assert {"truncated", "no_platforms"} & set(kinds(dump.shown)), dump.file
            assert "warning: line " in dump.warnings
        else:
            assert "cut short" not in dump.warnings, dump.file


def test_no_prompt_or_pointer_is_saved(dumps):
    for dump in dumps:
        assert not re.search(rb"user@host|0x7f[0-9a-f]{10}", dump.saved, re.I), dump.file


def test_saving_twice_gives_the_same_bytes(dumps):
    for dump in dumps:
        assert show(dump.saved).stdout == dump.saved, dump.file
