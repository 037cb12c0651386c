package clcaps.bench;

import clcaps.CLCaps;
import clcaps.Device;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Times a repeated scalar read beside JOCL's, in alternating batches. */
public final class ScalarRead {
  private static final int WARM_UP = 20;
  private static final int SAMPLES = 31;
  private static final int OUR_READS = 1_000_000;
  private static final int THEIR_READS = 20_000;

  // Each read loads its device from a volatile field, so the JIT cannot hoist it from the loop.
  // Each sum is checked, so it cannot drop the read either.
  private static volatile Device ours;
  private static volatile cl_device_id theirs;

  private ScalarRead() {}

  public static void main(String[] arguments) {
    var platforms = new cl_platform_id[1];
    var devices = new cl_device_id[1];
    CL.clGetPlatformIDs(1, platforms, null);
    CL.clGetDeviceIDs(platforms[0], CL.CL_DEVICE_TYPE_ALL, 1, devices, null);
    theirs = devices[0];
    ours = CLCaps.devices().get(0);

    long units = readTheirs() / THEIR_READS;
    double[] ourTimes = new double[SAMPLES];
    double[] theirTimes = new double[SAMPLES];
    for (int batch = 0; batch < WARM_UP + SAMPLES; batch++) {
      ourTimes[batch % SAMPLES] = time(ScalarRead::readOurs, OUR_READS, units);
      theirTimes[batch % SAMPLES] = time(ScalarRead::readTheirs, THEIR_READS, units);
    }
    System.out.printf(
        Locale.ROOT,
        "Java, a repeated scalar read\tJOCL's clGetDeviceInfo\t%.2f\t%.2f\t5%n",
        median(ourTimes),
        median(theirTimes));
  }

  private static long readOurs() {
    long sum = 0;
    for (int read = 0; read < OUR_READS; read++) {
      sum += ours.maxComputeUnits();
    }
    return sum;
  }

  private static long readTheirs() {
    int[] units = new int[1];
    Pointer answer = Pointer.to(units);
    long sum = 0;
    for (int read = 0; read < THEIR_READS; read++) {
      CL.clGetDeviceInfo(theirs, CL.CL_DEVICE_MAX_COMPUTE_UNITS, Sizeof.cl_uint, answer, null);
      sum += units[0];
    }
    return sum;
  }

  private static double time(LongSupplier batch, int reads, long units) {
    long start = System.nanoTime();
    long sum = batch.getAsLong();
    long elapsed = System.nanoTime() - start;
    if (units == 0 || sum != units * reads) {
      throw new AssertionError(reads + " reads of " + units + " units add up to " + sum);
    }
    return (double) elapsed / reads;
  }

  private static double median(double[] times) {
    Arrays.sort(times);
    return times[times.length / 2];
  }
}
