package clcaps;

import com.sun.jna.Pointer;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;

/** The outputs of one C call. Each method takes its status, and throws unless that is success. */
final class Call {
  final long[] out = new long[1];
  final long[] size = new long[1];
  final int[] out32 = new int[1];
  final long[] error = new long[1];

  long result(int status) {
    if (status != Abi.OK) {
      throw failure(status);
    }
    return out[0];
  }

  int result32(int status) {
    result(status);
    return out32[0];
  }

  /** False, and no exception, for what is absent. */
  boolean found(int status) {
    if (status == Abi.ABSENT) {
      Abi.clcaps_error_release(error[0]);
      error[0] = 0;
      return false;
    }
    result(status);
    return true;
  }

  /** Decodes an owned value and releases it. */
  <T> T take(int status) {
    long value = result(status);
    try {
      return Convert.cast(Values.decode(value));
    } finally {
      Abi.clcaps_value_release(value);
    }
  }

  <T> T takeOrNull(int status) {
    return found(status) ? take(status) : null;
  }

  <T> T borrow(int status) {
    return Convert.cast(Values.decode(result(status)));
  }

  /** Wraps each handle of a borrowed array. */
  <T> List<T> handles(int status, LongFunction<T> wrap) {
    Pointer array = new Pointer(result(status));
    int count = Math.toIntExact(size[0]);
    return count == 0
        ? List.of()
        : Arrays.stream(array.getLongArray(0, count)).mapToObj(wrap).toList();
  }

  private RuntimeException failure(int status) {
    String name = Text.borrow(Abi.clcaps_status_name(status));
    long story = error[0];
    try {
      String message = story == 0 ? name : Text.borrow(Abi.clcaps_error_message(story));
      if (Abi.clcaps_error_rejections(story, out) == Abi.OK) {
        return new NoMatchException(name, message, borrow(Abi.OK));
      }
      int driverCode = Abi.clcaps_error_driver_code(story);
      var exception =
          new CLCapsException(name, message, driverCode, Abi.clcaps_error_system_code(story));
      return switch (status) {
        case Abi.INVALID_ARGUMENT, Abi.UNKNOWN_NAME, Abi.BAD_SELECTOR ->
            new IllegalArgumentException(message, exception);
        default -> exception;
      };
    } finally {
      Abi.clcaps_error_release(story);
    }
  }
}
