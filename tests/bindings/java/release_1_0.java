// A client of release 1.0. NEVER EDIT THIS FILE: every later release must compile it and pass it.
// Run it with assertions on, PoCL as the only driver, and tests/data/workstation.json as argument.

import clcaps.CLCaps;
import clcaps.CLCapsException;
import clcaps.CLDeviceCapabilities;
import clcaps.Device;
import clcaps.DeviceInfos;
import clcaps.DeviceSystem;
import clcaps.DeviceType;
import clcaps.Discovery;
import clcaps.FPConfig;
import clcaps.FilterOption;
import clcaps.INTELDeviceAttributeQuery;
import clcaps.NoMatchException;
import clcaps.Version;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

final class release_1_0 {
  private release_1_0() {}

  public static void main(String[] arguments) {
    try (DeviceSystem system = CLCaps.load(Path.of(arguments[0]))) {
      Device gpu = system.select("gpu and warp_size_nv == 32");
      assert gpu.name().equals("NVIDIA GeForce RTX 3050");
      assert gpu.platform().name().equals("NVIDIA CUDA");
      assert gpu.type().contains(DeviceType.GPU);
      assert gpu.globalMemSize() == 8361345024L;
      assert gpu.globalMemSizeAsBigInteger().equals(BigInteger.valueOf(8361345024L));
      assert gpu.warpSizeNv().equals(OptionalLong.of(32));
      assert gpu.wavefrontWidthAmd().isEmpty();
      assert gpu.get("CL_DEVICE_MAX_COMPUTE_UNITS").equals(Optional.of(20L));
      assert gpu.versionNumber().equals(Optional.of(new Version(3, 0))) && gpu.atLeast(1, 2);
      assert gpu.supports("fp64") && !gpu.explain("fp64").isEmpty();
      assert DeviceInfos.getMaxComputeUnits(gpu) == 20;
      assert new CLDeviceCapabilities(gpu).OpenCL12;
      assert system.filter("gpu", FilterOption.UNIQUE).contains(gpu);
      assert system.diff(CLCaps.loads(system.toJson())).isEmpty();
      try {
        throw new AssertionError(gpu.semaphoreTypesKhr());
      } catch (CLCapsException failure) {
        assert failure.status().equals("failed") && failure.driverCode().getAsInt() == -30;
      }
      try {
        throw new AssertionError(system.select("gpu and cpu"));
      } catch (NoMatchException none) {
        assert none.rejections().stream().anyMatch(reason -> reason.device().equals(gpu));
      }
    }

    try (Device cpu = CLCaps.select("cpu");
        DeviceSystem isolated = CLCaps.open(Discovery.ISOLATED, Duration.ofSeconds(60))) {
      assert CLCaps.devices().contains(cpu);
      assert cpu.singleFpConfig().contains(FPConfig.ROUND_TO_NEAREST);
      assert Device.fromNativeHandle(cpu.nativeHandle()).equals(cpu);
      assert cpu.partitionByCounts(1).get(0).maxComputeUnits() == 1;
      assert isolated.select().id().equals(cpu.id());
    }
    assert CLCaps.doctor().drivers().get(0).state().equals("ok");
    assert CLCaps.property("id_intel").id() == INTELDeviceAttributeQuery.CL_DEVICE_ID_INTEL;
    System.out.println("ok");
  }
}
