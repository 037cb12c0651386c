package clcaps.test;

import static clcaps.test.Fixtures.load;
import static clcaps.test.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import clcaps.CLCaps;
import clcaps.Device;
import clcaps.DeviceSystem;
import clcaps.Platform;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** Closing, collection and equality, on recordings. */
class LifetimeTest {
  private static final String NAME = "NVIDIA GeForce RTX 3050";

  @Test
  void aDeviceOutlivesItsCollectedSystem() throws InterruptedException {
    DeviceSystem system = load("nvidia");
    Device device = system.devices().get(0);
    var weak = new WeakReference<>(system);
    system = null;
    Fixtures.collectUntil(() -> weak.get() == null);
    assertEquals(NAME, device.name());
    assertEquals("NVIDIA CUDA", device.platform().name());
  }

  @Test
  void closingOneObjectAffectsNoOther() {
    DeviceSystem system = load("nvidia");
    system.devices().get(0).close();
    Device device = system.devices().get(0);
    system.close();
    device.platform().close();
    assertEquals(NAME, device.platform().devices().get(0).name());
  }

  @Test
  void aClosedObjectRefusesEvenWhatItHadKept() {
    DeviceSystem system = load("nvidia");
    Device device = system.select();
    Platform platform = device.platform();
    assertEquals(20, device.maxComputeUnits());
    assertEquals("Platform[name=NVIDIA CUDA]", platform.toString());
    for (int again = 0; again < 2; again++) {
      system.close();
      device.close();
      platform.close();
    }
    refused(IllegalStateException.class, "Device is closed", device::maxComputeUnits);
    refused(IllegalStateException.class, "Device is closed", () -> device.supports("fp64"));
    refused(IllegalStateException.class, "Platform is closed", platform::devices);
    refused(IllegalStateException.class, "DeviceSystem is closed", system::toJson);
    refused(IllegalStateException.class, "is closed", () -> load("amd").diff(system));
    assertEquals("Device[closed]", device.toString());
  }

  @Test
  void recordedDevicesAreEqualWithinOneSystem() {
    DeviceSystem system = load("nvidia");
    Device device = system.select();
    assertEquals(device, system.devices().get(0));
    assertEquals(device.hashCode(), system.devices().get(0).hashCode());
    assertEquals(device.platform(), system.platforms().get(0));
    assertNotEquals(device, load("nvidia").select());
    device.close();
    assertNotEquals(device, system.select());
  }

  @Test
  void closingDuringACallIsSafe() throws Exception {
    String snapshot = load("nvidia").toJson();
    for (int round = 0; round < 100; round++) {
      Device device;
      try (DeviceSystem system = CLCaps.loads(snapshot)) {
        device = system.select();
      }
      String entry = device.toJson();
      Callable<String> reader =
          () -> {
            try {
              while (true) {
                assertEquals(entry, device.toJson());
              }
            } catch (IllegalStateException closed) {
              return closed.getMessage();
            }
          };
      Callable<String> closer =
          () -> {
            Thread.sleep(1);
            device.close();
            return reader.call();
          };
      assertEquals(
          List.of("this Device is closed"),
          Fixtures.together(List.of(reader, reader, closer, closer)).stream().distinct().toList());
    }
  }
}
