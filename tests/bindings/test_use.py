"""use() keeps other drivers out. See also test_languages.py."""

import pytest

from harness import BUILD, Machine, data, platform, program, snapshot
from programs import prepare, python

USE = BUILD / "tests/bindings/use"


def add_bad(machine, moment, **fault):
    fault = {"at": moment, "action": "segfault", **fault}
    return prepare(machine).add_scripted("bad", data("amd.json"), fault=fault)


def test_a_driver_that_a_variable_names_is_kept_out_too(either_loader):
    machine = add_bad(either_loader.add("pocl"), "load")
    machine.env["OCL_ICD_FILENAMES"] = str(machine.folder / "bad.so")
    assert machine.run(USE, "cpu").stdout == "pocl/cpu 1 42\n"


@pytest.fixture
def listed(tmp_path):
    """Two drivers that only a variable names, as in NVIDIA's containers. That loader cuts it up."""
    machine = Machine(tmp_path, "khronos").add_scripted("amd").add("pocl")
    libraries = [(machine.vendors / f"{name}.icd").read_text().strip() for name in ("amd", "pocl")]
    machine.env.update(OCL_ICD_FILENAMES=":".join(libraries), OCL_ICD_VENDORS="/dev/null/")
    return machine


def test_a_later_driver_of_the_loader_s_list_can_be_used_and_run(listed):
    assert listed.run(USE, "pocl").stdout == "pocl/cpu 1 42\n"
    shown = listed.clcaps("run", "pocl", "--", program("clinfo"), "-l").stdout
    assert (shown.count("Platform #"), "Portable" in shown) == (1, True)


def test_a_discovery_in_this_process_costs_later_ones_no_driver(listed):
    code = """
        here = clcaps.open(in_process=True)
        print(len(here.platforms), len(clcaps.open(isolated=True).platforms))
    """
    assert python(listed, code) == ["2 2"]


def test_a_device_whose_driver_crashed_is_never_chosen(machine):
    add_bad(machine.add("pocl"), "query", query=0x1021)
    assert machine.clcaps("select", "gpu else cpu").stdout.startswith("pocl/cpu")
    assert machine.run(USE, "gpu else cpu").stdout == "pocl/cpu 1 42\n"
    said = machine.run(USE, "gpu", status=1).stdout
    assert said.startswith("no_match")
    assert "bad.so" in said


def test_after_the_loader_has_started_a_safe_device_is_still_given(either_loader):
    machine = either_loader.add("pocl").add_scripted("nvidia")
    assert machine.run(USE, "pocl", "started").stdout == "pocl/cpu 2 42\n"


def test_a_bad_driver_that_the_loader_has_already_is_left_alone(either_loader):
    machine = add_bad(either_loader.add("pocl"), "query", query=0x1021)
    assert machine.run(USE, "gpu else cpu", "started").stdout == "pocl/cpu 2 42\n"


def test_a_layer_that_crashes_is_an_error(machine):
    layer = machine.folder / "layer.so"
    source = "int clGetLayerInfo(void) { return *(volatile int*)0; } int clInitLayer;"
    machine.run(program("cc"), "-shared", "-xc", "-", "-o", layer, input=source)
    machine.add("pocl").env["OPENCL_LAYERS"] = str(layer)
    assert "hiding the other drivers does not help" in machine.run(USE, "cpu", status=1).stdout


def test_a_failure_leaves_the_choice_open_and_a_success_may_be_repeated(machine):
    code = """
        try:
            clcaps.use("cpu")
        except clcaps.NoMatchError:
            print(clcaps.use("nvidia") == clcaps.use("nvidia") == clcaps.select("nvidia"))
        print(len(own.names()), own.is_loaded("amd.so"))
    """
    assert python(machine.add_scripted("nvidia").add_scripted("amd"), code) == ["True", "1 False"]


def test_a_later_choice_takes_no_else_and_names_the_earlier_use(either_loader):
    code = """
        clcaps.use("nvidia")
        for choose in clcaps.use, clcaps.select:
            try:
                choose("amd else nvidia").int_ptr
            except clcaps.UnsupportedError as error:
                print("an earlier `use` chose for cuda/gpu" in str(error), own.is_loaded("amd.so"))
    """
    machine = either_loader.add_scripted("nvidia").add_scripted("amd")
    assert python(machine, code) == ["True False"] * 2


def test_the_live_device_has_what_its_trials_showed(machine):
    machine.add("oclgrind")
    code = "d = clcaps.use('working has plain', trials=True); print(d.int_ptr != 0, *d.working)"
    working = machine.clcaps("get", "working", "--try").stdout
    assert "plain" in working
    assert python(machine, code) == f"True {working}".splitlines()


@pytest.mark.parametrize(("units", "name", "suffix"), [(2, "one", ""), (8, "two", "+2")])
def test_of_two_like_devices_the_chosen_one_is_loaded_and_keeps_its_id(
    machine, units, name, suffix
):
    for driver, count in (("one", 2), ("two", 8)):
        device = {"name": "D", "type": ["cpu"], "max_compute_units": count}
        machine.add_scripted(driver, snapshot(platform("Same", device)))
    code = f"""
        device = clcaps.use("max_compute_units == {units}")
        print(device.id, device.platform_index, own.handles() == [[device.int_ptr]])
        print(device.platform.driver_library)
    """
    assert python(machine, code) == [f"same/cpu{suffix} 0 True", f"{machine.folder / name}.so"]


@pytest.mark.parametrize("way", ["--in-process", "--timeout=300", "--each-driver"])
def test_driver_library_is_the_registered_file(either_loader, way):
    machine = either_loader.add("pocl", "rusticl", "clover", "oclgrind")
    registered = [machine.folder / icd.read_text().strip() for icd in machine.vendors.iterdir()]
    found = machine.clcaps("get", "platform.driver_library", way).stdout.split()
    assert set(found) == {str(library.resolve()) for library in registered}
