package clcaps;

/** Where drivers are loaded in order to find devices. */
public enum Discovery {
  /** In this process, at once. A driver that crashes ends the JVM. */
  IN_PROCESS(Abi.DISCOVERY_IN_PROCESS),
  /**
   * In a worker process that takes the loader's view or, failing that, as {@link #EACH_DRIVER}. A
   * driver cannot touch the JVM, and the devices are recordings.
   */
  ISOLATED(Abi.DISCOVERY_ISOLATED),
  /** In one worker for each registered driver, which also finds drivers that hide one another. */
  EACH_DRIVER(Abi.DISCOVERY_EACH_DRIVER),
  /**
   * The default: in a worker process, and a device goes live when its driver is needed. A driver
   * that crashed or hung is hidden from the JVM.
   */
  SAFE(Abi.DISCOVERY_SAFE);

  final int code;

  Discovery(int code) {
    this.code = code;
  }
}
