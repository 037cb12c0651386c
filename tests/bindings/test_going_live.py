"""When a driver enters the process, and what else changes there."""

import pytest

from harness import data
from programs import NVIDIA, add_plain, python

TEMPERATURE = 0x40F3


def test_reading_lets_no_driver_in(either_loader):
    code = """
        system = clcaps.open()
        first, second = clcaps.filter("gpu")[:2]
        assert first != second and first == system.select() and len({first, system.select()}) == 1
        assert first.diff(second) and not system.diff(clcaps.open())
        assert first.platform.name and first.supports("fp64") and repr(first)
        assert clcaps.select("free_mem_size > 1GiB") == first
        system.explain("cpu"), system.to_json(), system.save(os.devnull)
        print(own.is_loaded("amd.so"), own.is_loaded("nvidia.so"), own.is_loaded("libOpenCL"))
    """
    machine = either_loader.add_scripted("amd").add_scripted("nvidia")
    assert python(machine, code) == ["False False False"]


@pytest.mark.parametrize(
    "need",
    [
        "device.int_ptr",
        "device.platform.int_ptr",
        "device.partition_equally(1)",
        "device.host_timer()",
        "device.get_raw(0x7777)",
        "device.global_free_memory_amd",
    ],
)
def test_a_device_goes_live_at_the_first_need_unless_it_is_isolated(machine, need):
    code = f"""
        for system in clcaps.open(isolated=True), clcaps.open():
            device = system.select()
            try:
                {need}
            except clcaps.Error:
                pass
            print(own.is_loaded("amd.so"))
    """
    assert python(machine.add_scripted("amd"), code) == ["False", "True"]


@pytest.mark.parametrize("way", ["open().select", "use"])
def test_a_healthy_machine_is_left_as_it_was(either_loader, way):
    machine = either_loader.add_scripted("amd").add_scripted("nvidia")
    home = machine.folder / "home"
    home.mkdir()
    machine.env.update(HOME=str(home), TMPDIR=str(home))
    code = f"""
        import subprocess
        def variables():
            return dict(os.environ), sorted(subprocess.check_output(["env", "-0"]).split(b"\\0"))
        before = variables()
        assert clcaps.{way}("nvidia").int_ptr
        print(variables() == before)
    """
    assert python(machine, code) == ["True"]
    assert not list(home.iterdir())
    assert not (machine.folder / "cache").exists()


def with_rising_temperature(machine):
    """Each process reads 1, 2, 3 and so on."""
    answers = [{"device": "hot", "query": TEMPERATURE, "counts": True}]
    extensions = ["cl_altera_device_temperature"]
    return add_plain(machine, "hot", script={"answers": answers}, extensions=extensions)


@pytest.mark.parametrize("options", ["", "cached=True"])
def test_a_volatile_value_is_asked_at_every_read(machine, options):
    code = f"""
        device = clcaps.open({options}).select()
        print(device.core_temperature_altera < device.core_temperature_altera)
    """
    assert python(with_rising_temperature(machine), code) == ["True"]


@pytest.mark.parametrize("options", ["", "cached=True"])
def test_a_selector_that_names_a_volatile_value_gets_a_fresh_reading(machine, options):
    shown = data("amd.json")
    shown["platforms"][0]["devices"][0]["properties"]["global_free_memory_amd"] = [1024, 1024]
    full = machine.add_scripted("full", shown).folder / "full.so.json"
    (machine.vendors / "full.icd").unlink()
    code = f"""
        system = clcaps.open({options})
        print(system.select("free_mem_size > 1GiB").name)
        os.replace(*sys.argv[1:])
        print(system.select("free_mem_size > 1GiB").name, own.is_loaded("amd.so"))
    """
    script = machine.add_scripted("amd").folder / "amd.so.json"
    assert python(machine, code, full, script) == ["gfx1100", "gfx1036 False"]


def test_wrapping_starts_no_driver_and_gives_the_selected_device(either_loader):
    machine = either_loader.add_scripted("amd").add_scripted("nvidia")
    code = """
        os.environ["OCL_ICD_FILENAMES"] = os.environ["OCL_ICD_VENDORS"] = sys.argv[1]
        [[handle]] = own.handles()
        del os.environ["OCL_ICD_FILENAMES"]
        os.environ["OCL_ICD_VENDORS"] = sys.argv[2]
        wrapped = clcaps.Device.from_int_ptr(handle)
        print(wrapped.name, own.is_loaded("amd.so"))
        chosen = clcaps.select("nvidia")
        print(wrapped == chosen, hash(wrapped) == hash(chosen), wrapped == clcaps.select("amd"))
        print(chosen.int_ptr == handle)
    """
    lines = python(machine, code, machine.folder / "nvidia.so", f"{machine.vendors}/")
    assert lines == [f"{NVIDIA} False", "True True False", "True"]


def test_wrapping_a_handle_from_a_driver_that_was_opened_directly_starts_no_loader(either_loader):
    machine = either_loader.add_scripted("amd").add_scripted("nvidia")
    code = """
        import ctypes
        from ctypes import CFUNCTYPE, byref, c_char_p, c_int, c_uint, c_void_p
        loader, driver = ctypes.CDLL("libOpenCL.so.1"), ctypes.CDLL(sys.argv[1])
        look_up = CFUNCTYPE(c_void_p, c_char_p)(("clGetExtensionFunctionAddress", driver))
        platform = c_void_p()
        list_platforms = CFUNCTYPE(c_int, c_uint, c_void_p, c_void_p)
        list_platforms(look_up(b"clIcdGetPlatformIDsKHR"))(1, byref(platform), None)
        [device] = clcaps.Platform.from_int_ptr(platform.value).devices
        print(clcaps.Device.from_int_ptr(device.int_ptr).name, own.is_loaded("amd.so"))
    """
    assert python(machine, code, machine.folder / "nvidia.so") == [f"{NVIDIA} False"]


def test_like_devices_get_the_handles_at_their_indices(either_loader):
    for name in ("one", "two", "three"):
        either_loader.add_scripted(name, data("amd.json"))
    code = """
        devices = clcaps.devices()
        handles = [device.int_ptr for device in devices]
        print(handles == [own.handles()[each.platform_index][each.index] for each in devices])
        print(devices == [clcaps.Device.from_int_ptr(handle) for handle in handles])
        print(len(set(devices)))
    """
    assert python(either_loader, code) == ["True", "True", "6"]
