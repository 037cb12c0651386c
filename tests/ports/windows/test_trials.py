"""Trials, measurements and builds on Intel's runtime for Windows."""

from harness import devices_of
from ports.windows.wine import windows_path


def test_intel_s_device_is_tried_measured_and_built_for(windows):
    shown = windows.add_intel().json("show", "cpu", "--try", "--measure", "--timeout", 250)
    [device] = devices_of(shown)
    wanted = {"plain", "CL2.0", "fp64", "images", "subgroups", "spirv", "svm"}
    assert wanted <= set(device["derived"]["working"]), device["observed"]["trials"]
    assert "rgba/float" in device["observed"]["image_formats"]
    assert {"measured_fp32_gflops", "measured_memory_bandwidth"} <= device["observed"].keys()
    file = windows.folder / "größe.cl"
    file.write_text("kernel void fill(global int* a) { *a = N; }\r\n", encoding="utf-16")
    [built] = windows.json("build", file, "cpu", "--options", "-DN=1", "--timeout", 250)
    assert [kernel["name"] for kernel in built["kernels"]] == ["fill"]
    windows.assert_no_worker_is_left()


def test_headers_are_found_in_folders_with_spaces(windows):
    source, other = windows.folder / "My Kernels", windows.folder / "My Headers"
    source.mkdir()
    other.mkdir()
    (source / "k.cl").write_text('#include "h.h"\nkernel void k(global int* x) { *x = N; }\n')
    (source / "h.h").write_text("#include <other.h>\n")
    (other / "other.h").write_text("#define N 1\n")
    options = f'--options=-I "{windows_path(other)}"'
    windows.add_intel().clcaps("build", windows_path(source / "k.cl"), options, "--timeout", 240)
