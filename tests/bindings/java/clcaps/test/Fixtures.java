package clcaps.test;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clcaps.CLCaps;
import clcaps.CLCapsException;
import clcaps.Device;
import clcaps.DeviceSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.function.Executable;

/** What the test classes share. test_java.py gives each of them its drivers. */
final class Fixtures {
  static final Path TESTS = Path.of(System.getProperty("clcaps.tests"));

  private Fixtures() {}

  static DeviceSystem load(String name) {
    return CLCaps.load(TESTS.resolve("data").resolve(name + ".json"));
  }

  /** A recorded device. The arguments are JSON members, with single quotes for double ones. */
  static Device device(String properties, String platformProperties) {
    String snapshot =
        "{'format': 'clcaps', 'format_version': 1, 'platforms': [{'properties': {%s}, 'devices':"
            + " [{'properties': {%s}}]}]}";
    return CLCaps.loads(snapshot.formatted(platformProperties, properties).replace('\'', '"'))
        .devices()
        .get(0);
  }

  static Device device(String properties) {
    return device(properties, "'name': 'P'");
  }

  static <T extends Throwable> T refused(Class<T> type, String says, Executable action) {
    T thrown = assertThrows(type, action);
    assertTrue(thrown.getMessage().contains(says), thrown.getMessage());
    return thrown;
  }

  static IllegalArgumentException badArgument(String says, Executable action) {
    return refused(IllegalArgumentException.class, says, action);
  }

  static CLCapsException fails(String status, Executable action) {
    CLCapsException thrown = assertThrows(CLCapsException.class, action);
    assertEquals(status, thrown.status(), thrown.getMessage());
    return thrown;
  }

  static void collectUntil(BooleanSupplier done) throws InterruptedException {
    for (int round = 0; round < 500 && !done.getAsBoolean(); round++) {
      System.gc();
      Thread.sleep(10);
    }
    assertTrue(done.getAsBoolean());
  }

  /** Starts the tasks at one moment, each in a thread of its own. */
  static <T> List<T> together(List<Callable<T>> tasks) throws Exception {
    var start = new CyclicBarrier(tasks.size());
    List<FutureTask<T>> running = new ArrayList<>();
    for (Callable<T> task : tasks) {
      var future =
          new FutureTask<T>(
              () -> {
                start.await();
                return task.call();
              });
      running.add(future);
      new Thread(future).start();
    }
    List<T> results = new ArrayList<>();
    for (FutureTask<T> future : running) {
      results.add(future.get());
    }
    return results;
  }
}
