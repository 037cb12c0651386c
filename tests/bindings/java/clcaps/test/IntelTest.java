package clcaps.test;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clcaps.CLCaps;
import clcaps.Device;
import clcaps.GlobalVariable;
import clcaps.Timestamps;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.opencl.CL21;

/** What only Intel's CPU runtime offers. */
class IntelTest {
  private final Device device = CLCaps.select();

  @Test
  void timersLieBetweenTwoOfLwjglsReadings() {
    long[][] before = {{0}, {0}};
    long[][] after = {{0}, {0}};
    assertEquals(0, CL21.clGetDeviceAndHostTimer(device.nativeHandle(), before[0], before[1]));
    long host = device.hostTimer();
    Timestamps both = device.deviceAndHostTimer();
    assertEquals(0, CL21.clGetDeviceAndHostTimer(device.nativeHandle(), after[0], after[1]));
    assertTrue(before[1][0] <= host && host <= both.hostNanos() && both.hostNanos() <= after[1][0]);
    assertTrue(before[0][0] <= both.deviceNanos() && both.deviceNanos() <= after[0][0]);
  }

  @Test
  void aSubDeviceIsMadeOfNamedUnits() {
    try (Device part = device.partitionByNames(0).get(0)) {
      assertEquals(1, part.maxComputeUnits());
      assertEquals(List.of(0L), part.partitionType().orElseThrow().arguments());
    }
    Fixtures.badArgument("twice", () -> device.partitionByNames(0, 0));
  }

  @Test
  void aGlobalVariableIsFound() {
    String source = "global int table[5] = {1}; kernel void k(global int* a) { *a = table[*a]++; }";
    long program =
        Jocl.build(Jocl.context(Jocl.device()), source, "-cl-std=CL2.0").getNativePointer();
    GlobalVariable table = device.globalVariablePointerIntel(program, "table");
    assertEquals(5 * Integer.BYTES, table.size());
    assertNotEquals(0, table.address());
    Fixtures.fails("failed", () -> device.globalVariablePointerIntel(program, "chair"));
  }
}
