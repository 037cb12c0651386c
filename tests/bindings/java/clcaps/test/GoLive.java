package clcaps.test;

import clcaps.CLCaps;
import clcaps.CLCapsException;
import clcaps.Device;
import clcaps.jocl.Handles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Java's side of test_languages.py, which tells what it prints. */
public final class GoLive {
  private static volatile int zero;

  private GoLive() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    boolean uses = arguments[0].equals("use");
    Device first = uses ? CLCaps.use(arguments[1]) : CLCaps.select(arguments[1]);
    Device second = CLCaps.select(arguments[2]);
    String maps = Files.readString(Path.of("/proc/self/maps"));
    System.out.printf(
        "loaded=%d,%d%n", bit(maps.contains("libpocl")), bit(maps.contains("libRusticl")));
    goLive(first);
    goLive(second);
    int[] platforms = new int[1];
    CL.clGetPlatformIDs(0, null, platforms);
    System.out.printf("platforms=%d handler=%d%n", platforms[0], bit(divisionByZeroThrows()));
    System.exit(new ProcessBuilder("sh", "-c", arguments[3]).inheritIO().start().waitFor());
  }

  private static int bit(boolean truth) {
    return truth ? 1 : 0;
  }

  private static boolean divisionByZeroThrows() {
    try {
      System.out.println(7 / zero);
      return false;
    } catch (ArithmeticException expected) {
      return true;
    }
  }

  private static void goLive(Device device) {
    try {
      cl_device_id handle = Handles.deviceId(device);
      var platforms = new cl_platform_id[(int) device.platformIndex() + 1];
      CL.clGetPlatformIDs(platforms.length, platforms, null);
      var own = new cl_device_id[1];
      CL.clGetDeviceIDs(platforms[platforms.length - 1], CL.CL_DEVICE_TYPE_CPU, 1, own, null);
      System.out.printf(
          "%s own=%d equal=%d kernel=%d%n",
          device.id(),
          bit(handle.equals(own[0])),
          bit(Handles.device(own[0]).equals(device)),
          run(handle));
    } catch (CLCapsException error) {
      System.out.println(error.getMessage());
    }
  }

  private static int run(cl_device_id device) {
    var context = Jocl.context(device);
    var queue = CL.clCreateCommandQueueWithProperties(context, device, null, null);
    var out = CL.clCreateBuffer(context, CL.CL_MEM_WRITE_ONLY, Sizeof.cl_int, null, null);
    String source = "kernel void answer(global int* out) { *out = 6 * 7; }";
    var kernel = CL.clCreateKernel(Jocl.build(context, source, ""), "answer", null);
    CL.clSetKernelArg(kernel, 0, Sizeof.cl_mem, Pointer.to(out));
    CL.clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {1}, null, 0, null, null);
    int[] result = new int[1];
    CL.clEnqueueReadBuffer(queue, out, true, 0, Sizeof.cl_int, Pointer.to(result), 0, null, null);
    return result[0];
  }
}
