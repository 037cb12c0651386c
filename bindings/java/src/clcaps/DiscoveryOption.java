package clcaps;

/** Something more that a discovery can do. Each of these needs a worker. */
public enum DiscoveryOption {
  /**
   * Reuses an earlier discovery from the user's cache folder while nothing has changed. It is
   * checked when a device goes live.
   */
  CACHED(Abi::clcaps_options_set_cached),
  /**
   * Builds and runs a small kernel for each feature, which gives {@link Device#working}. The doctor
   * then reports what is advertised and fails.
   */
  TRIALS(Abi::clcaps_options_set_trials),
  /** Measures each device, which gives {@link Device#measuredFp32Gflops} and its like. */
  MEASURE(Abi::clcaps_options_set_measure);

  final Setter setter;

  DiscoveryOption(Setter setter) {
    this.setter = setter;
  }

  interface Setter {
    int set(long options, int wanted);
  }
}
