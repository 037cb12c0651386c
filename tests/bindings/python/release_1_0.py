"""A client of release 1.0. Never edit it: every later release must run it as it is.

It needs a machine whose only driver is PoCL.
"""

# ruff: noqa: PT017

import json
import pathlib
import tempfile

import clcaps

SNAPSHOT = """{"format": "clcaps", "format_version": 1, "platforms": [{
  "properties": {"name": "P", "version": "OpenCL 3.0"},
  "devices": [{"errors": {"max_samplers": -5}, "properties": {
    "name": "G", "type": ["gpu"], "version": "OpenCL 3.0", "max_compute_units": 8,
    "max_work_item_sizes": [4, 2, 1], "single_fp_config": ["fma"], "local_mem_type": "local",
    "pci_bus_info_khr": "0000:03:00.0", "extensions": ["cl_khr_fp64", "cl_khr_pci_bus_info"],
    "extensions_with_version": [{"name": "cl_khr_fp64", "version": "1.0"}]}}]}]}"""

system = clcaps.loads(SNAPSHOT)
gpu = system.select("gpu and fp64")
assert system.devices == system.filter("gpu", unique=True) == system.platforms[0].devices == [gpu]
assert (gpu.name, gpu.max_compute_units, gpu.max_work_item_sizes) == ("G", 8, (4, 2, 1))
assert gpu.get("CL_DEVICE_NAME") == "G"
assert gpu.get_raw(0x102B) == b"G\0"
assert gpu.warp_size_nv is None
assert gpu.platform.name == "P"
assert clcaps.FPConfig.FMA in gpu.single_fp_config
assert gpu.local_mem_type is clcaps.LocalMemType.LOCAL
assert gpu.version_number == clcaps.Version(3, 0, 0)
assert gpu.pci_address == clcaps.PciAddress(domain=0, bus=3, device=0, function=0)
assert "cl_khr_fp64" in gpu.extensions
assert gpu.has_extension("cl_khr_fp64")
assert gpu.extension_version("cl_khr_fp64") == (1, 0, 0)
assert not gpu.has_feature("__opencl_c_pipes")
assert gpu.at_least(1, 2)
assert gpu.supports("fp64")
assert gpu.explain("fp64")
assert gpu.to_dict() == json.loads(gpu.to_json())
assert [rejection.device for rejection in system.explain("cpu")] == [gpu]

try:
    system.select("cpu")
except clcaps.NoMatchError as error:
    assert (error.status, error.rejections[0].term) == ("no_match", "cpu")
else:
    raise AssertionError("a cpu matched")

try:
    print(gpu.max_samplers)
except clcaps.DriverError as error:
    assert error.driver_code == -5
else:
    raise AssertionError("a failed query answered")

with tempfile.TemporaryDirectory() as folder:
    system.save(pathlib.Path(folder, "saved.json"))
    with clcaps.load(pathlib.Path(folder, "saved.json")) as saved:
        assert system.diff(saved) == []
        assert saved.to_dict() == json.loads(system.to_json())
system.close()

cpu = clcaps.select("cpu")
assert clcaps.devices() == clcaps.filter() == clcaps.platforms()[0].devices == [cpu]
assert all(problem.message for problem in clcaps.problems())
assert clcaps.Device.from_int_ptr(cpu.int_ptr) == cpu
assert clcaps.Platform.from_int_ptr(cpu.platform.int_ptr) == cpu.platform
assert cpu.partition_equally(1)[0].parent_device == cpu
assert cpu.partition_by_counts([1])[0].max_compute_units == 1
assert clcaps.open(isolated=True, timeout=60).devices[0].id == cpu.id
assert clcaps.open(each_driver=True).devices[0].id == cpu.id
assert [driver.state for driver in clcaps.doctor(timeout=60).drivers] == ["ok"]
assert "max_compute_units" in [info.name for info in clcaps.properties()]
assert "fp64" in [info.name for info in clcaps.capabilities()]
print("ok")
