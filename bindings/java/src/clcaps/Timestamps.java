package clcaps;

import java.math.BigInteger;
import java.util.Map;

/** Two clocks, read at one moment. The driver chooses the origin of each. */
public final class Timestamps extends Fields {
  Timestamps(long device, long host) {
    super(Map.of("device", Convert.unsigned(device), "host", Convert.unsigned(host)));
  }

  /**
   * Gives the device's clock.
   *
   * @return nanoseconds
   * @throws ArithmeticException from 2<sup>63</sup> up; see {@link #deviceNanosAsBigInteger}
   */
  public long deviceNanos() {
    return Convert.toLong(fields.get("device"), "deviceNanos");
  }

  /**
   * Gives the device's clock, however large the reading.
   *
   * @return nanoseconds
   */
  public BigInteger deviceNanosAsBigInteger() {
    return Convert.toBig(fields.get("device"));
  }

  /**
   * Gives the host's clock.
   *
   * @return nanoseconds
   * @throws ArithmeticException from 2<sup>63</sup> up; see {@link #hostNanosAsBigInteger}
   */
  public long hostNanos() {
    return Convert.toLong(fields.get("host"), "hostNanos");
  }

  /**
   * Gives the host's clock, however large the reading.
   *
   * @return nanoseconds
   */
  public BigInteger hostNanosAsBigInteger() {
    return Convert.toBig(fields.get("host"));
  }
}
