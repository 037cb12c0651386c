package clcaps;

/**
 * Two clocks, read at one moment. As with {@link System#nanoTime}, their origins are arbitrary:
 * subtract readings, and do not compare them.
 *
 * @param deviceNanos the device's clock
 * @param hostNanos the host's clock
 */
public record Timestamps(long deviceNanos, long hostNanos) {}
