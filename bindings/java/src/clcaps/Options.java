package clcaps;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A clcaps_options, for the length of one call. */
final class Options extends Handle {
  private static final Duration LONGEST = Duration.ofMillis(0xFFFF_FFFFL);

  private Options(Call call) {
    super(call.result(Abi.clcaps_options_new(call.out)), Abi::clcaps_options_release);
  }

  static <T> T with(
      Discovery discovery, Duration timeout, Action<T> action, DiscoveryOption... more) {
    if (timeout.isNegative() || timeout.isZero() || timeout.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException(
          "the time-out must be above zero and at most " + LONGEST + ", not " + timeout);
    }
    int roundedUp = (int) timeout.plusNanos(999_999).toMillis();
    try (Options options = new Options(new Call())) {
      return options.use(
          (self, call) -> {
            call.result(Abi.clcaps_options_set_discovery(self, discovery.code));
            call.result(Abi.clcaps_options_set_timeout_ms(self, roundedUp));
            for (DiscoveryOption option : more) {
              call.result(option.setter.set(self, 1));
            }
            NativeFiles.worker()
                .ifPresent(
                    path -> call.result(Abi.clcaps_options_set_worker(self, Text.encode(path))));
            return cancellable(self, () -> action.run(self, call));
          });
    }
  }

  /**
   * A native call cannot be interrupted. So it runs in another thread, and an interrupt of this one
   * cancels it. Either way the call has returned, and ended its workers, before this does.
   */
  private static <T> T cancellable(long options, Callable<T> call) {
    var task = new FutureTask<>(call);
    var thread = new Thread(task, "clcaps");
    boolean interrupted = Thread.interrupted();
    if (interrupted) {
      Abi.clcaps_options_cancel(options);
    }
    try {
      thread.start();
    } catch (OutOfMemoryError noThread) {
      // This is how the JVM says that the limit on processes has been reached.
      task.run();
    }
    try {
      while (true) {
        try {
          thread.join();
          return task.get();
        } catch (InterruptedException interrupt) {
          interrupted = true;
          Abi.clcaps_options_cancel(options);
        }
      }
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      // The caller's stack says more than that of the thread.
      throw (RuntimeException) failure.getCause().fillInStackTrace();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
