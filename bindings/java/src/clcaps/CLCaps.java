package clcaps;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * The way in: this machine's devices, recordings of other machines, the doctor and the catalog.
 *
 * <p>{@link #devices}, {@link #platforms}, {@link #problems}, {@link #select(String)} and {@link
 * #filter} share one discovery, made on first use in a worker process. A device goes live when its
 * driver is needed. A machine without OpenCL is no error: it has no devices, and its problems say why.
 *
 * <p>Interrupting a thread that waits for workers ends them. The call then throws {@link
 * CLCapsException} with the status {@code cancelled}, and the thread stays interrupted.
 *
 * <p>The first call loads the native library, and throws {@link UnsatisfiedLinkError} if it cannot.
 */
public final class CLCaps {
  private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private static volatile DeviceSystem shared;

  private CLCaps() {}

  // Threads that race here all get the same system from the library.
  private static DeviceSystem shared() {
    if (shared == null) {
      shared =
          Options.with(
              Discovery.SAFE,
              DEFAULT_TIMEOUT,
              (options, call) ->
                  new DeviceSystem(
                      call.result(Abi.clcaps_system_default(options, call.out, call.error))));
    }
    return shared;
  }

  /**
   * Lists this process's devices.
   *
   * @return them, in the order of discovery
   */
  public static List<Device> devices() {
    return shared().devices();
  }

  /**
   * Lists this process's platforms.
   *
   * @return them, in the order of discovery
   */
  public static List<Platform> platforms() {
    return shared().platforms();
  }

  /**
   * Tells what went wrong in this process's discovery, or why it found nothing.
   *
   * @return the problems
   */
  public static List<Problem> problems() {
    return shared().problems();
  }

  /**
   * Does {@link DeviceSystem#select()} over this process's devices.
   *
   * @return the best device
   * @throws NoMatchException if there is none
   */
  public static Device select() {
    return shared().select();
  }

  /**
   * Does {@link DeviceSystem#select(String)} over this process's devices.
   *
   * @param selector what is needed
   * @return the best device
   * @throws NoMatchException if there is none
   */
  public static Device select(String selector) {
    return shared().select(selector);
  }

  /**
   * Does {@link DeviceSystem#filter} over this process's devices.
   *
   * @param selector what is needed
   * @param options any changes to the result
   * @return the devices, best first
   */
  public static List<Device> filter(String selector, FilterOption... options) {
    return shared().filter(selector, options);
  }

  /**
   * Makes a new discovery, as {@link Discovery#SAFE} does.
   *
   * @return what was found
   */
  public static DeviceSystem open() {
    return open(Discovery.SAFE);
  }

  /**
   * Makes a new discovery, giving each worker 30 seconds.
   *
   * @param discovery where to load the drivers
   * @return what was found
   */
  public static DeviceSystem open(Discovery discovery) {
    return open(discovery, DEFAULT_TIMEOUT);
  }

  /**
   * Makes a new discovery. A driver that fails, crashes a worker or hangs it is one of the result's
   * problems.
   *
   * @param discovery where to load the drivers
   * @param timeout how long a worker may take; a driver that hangs costs about this much
   * @return what was found
   * @throws CLCapsException if no worker can be started
   */
  public static DeviceSystem open(Discovery discovery, Duration timeout) {
    return open(discovery, timeout, new DiscoveryOption[0]);
  }

  /**
   * Makes a new discovery, as {@link Discovery#SAFE} does, giving each worker 30 seconds.
   *
   * @param more what else it is to do
   * @return what was found
   */
  public static DeviceSystem open(DiscoveryOption... more) {
    return open(Discovery.SAFE, DEFAULT_TIMEOUT, more);
  }

  /**
   * Makes a new discovery, as {@link #open(Discovery, Duration)} does.
   *
   * @param discovery where to load the drivers
   * @param timeout how long a worker may take
   * @param more what else it is to do
   * @return what was found
   */
  public static DeviceSystem open(Discovery discovery, Duration timeout, DiscoveryOption... more) {
    return Options.with(
        discovery,
        timeout,
        (options, call) ->
            new DeviceSystem(call.result(Abi.clcaps_system_open(options, call.out, call.error))),
        more);
  }

  /**
   * Chooses a device, starts this process's loaders with its driver alone, and gives it live. Call
   * it before any other use of OpenCL.
   *
   * @param selector what is needed
   * @param more what else the discovery is to do
   * @return the best device that also satisfies the variable {@code CLCAPS_DEVICE}
   * @throws NoMatchException if there is none
   * @throws CLCapsException if a dangerous driver cannot be kept out
   */
  public static Device use(String selector, DiscoveryOption... more) {
    return use(selector, Discovery.SAFE, DEFAULT_TIMEOUT, more);
  }

  /**
   * Does {@link #use(String, DiscoveryOption...)} with another kind of isolation or time-out.
   *
   * @param selector what is needed
   * @param discovery {@link Discovery#EACH_DRIVER} for a worker for each driver; others are alike
   * @param timeout how long a worker may take
   * @param more what else the discovery is to do
   * @return the device
   */
  public static Device use(
      String selector, Discovery discovery, Duration timeout, DiscoveryOption... more) {
    byte[] text = Text.encode(selector);
    return Options.with(
        discovery,
        timeout,
        (options, call) ->
            new Device(call.result(Abi.clcaps_use(options, text, call.out, call.error))),
        more);
  }

  /**
   * Reads a snapshot or clinfo's output from a file. Calls no driver.
   *
   * @param path the file; {@code -} is standard input
   * @return the recorded system
   * @throws CLCapsException if the file cannot be read or understood
   */
  public static DeviceSystem load(Path path) {
    Call call = new Call();
    return new DeviceSystem(
        call.result(Abi.clcaps_system_load_file(Text.encode(path), call.out, call.error)));
  }

  /**
   * Reads a snapshot or clinfo's output from text. Calls no driver.
   *
   * @param text the content
   * @return the recorded system
   * @throws CLCapsException if it cannot be understood
   */
  public static DeviceSystem loads(String text) {
    return loads(Text.bytes(text, StandardCharsets.UTF_8));
  }

  /**
   * Reads a snapshot or clinfo's output from bytes. Calls no driver.
   *
   * @param data the content
   * @return the recorded system
   * @throws CLCapsException if it cannot be understood
   */
  public static DeviceSystem loads(byte[] data) {
    Call call = new Call();
    return new DeviceSystem(
        call.result(Abi.clcaps_system_load_memory(data, data.length, call.out, call.error)));
  }

  /**
   * Sorts a fleet's machines by whether they have a device that satisfies a selector.
   *
   * @param folder holds a snapshot or clinfo's output for each machine, named for it
   * @param selector what is needed; a blank one matches every device
   * @return the machines that match, and the reasons for the rest
   * @throws CLCapsException if the folder cannot be read, or has no file
   */
  public static FleetMatch fleetMatch(Path folder, String selector) {
    Call call = new Call();
    return call.take(
        Abi.clcaps_fleet_match(Text.encode(folder), Text.encode(selector), call.out, call.error));
  }

  /**
   * Works out one device with what all of a fleet's matching devices share.
   *
   * @param folder as for {@link #fleetMatch}
   * @param selector which devices count; a blank one takes them all
   * @return the text of its snapshot, and the device behind each limit
   * @throws CLCapsException if the folder cannot be read, or has no file
   */
  public static FleetBaseline fleetBaseline(Path folder, String selector) {
    Call call = new Call();
    return call.take(
        Abi.clcaps_fleet_baseline(
            Text.encode(folder), Text.encode(selector), call.out, call.error));
  }

  /**
   * Groups a fleet's machines by their hardware, and finds those that differ from their group.
   *
   * @param folder as for {@link #fleetMatch}
   * @return the groups
   * @throws CLCapsException if the folder cannot be read, or has no file
   */
  public static FleetDrift fleetDrift(Path folder) {
    Call call = new Call();
    return call.take(Abi.clcaps_fleet_drift(Text.encode(folder), call.out, call.error));
  }

  /**
   * Examines this machine's OpenCL in workers, giving each 30 seconds.
   *
   * @return what is wrong, and the fixes
   */
  public static Diagnosis doctor() {
    return doctor(DEFAULT_TIMEOUT);
  }

  /**
   * Examines this machine's OpenCL in workers.
   *
   * @param timeout how long a worker may take
   * @return what is wrong, and the fixes
   * @throws CLCapsException if no worker can be started
   */
  public static Diagnosis doctor(Duration timeout) {
    return doctor(timeout, new DiscoveryOption[0]);
  }

  /**
   * Examines this machine's OpenCL in workers, as {@link #doctor(Duration)} does.
   *
   * @param timeout how long a worker may take
   * @param more {@link DiscoveryOption#TRIALS} to try what is advertised; the others are ignored
   * @return what is wrong, and the fixes
   */
  public static Diagnosis doctor(Duration timeout, DiscoveryOption... more) {
    return Options.with(
        Discovery.ISOLATED,
        timeout,
        (options, call) -> call.take(Abi.clcaps_doctor(options, call.out, call.error)),
        more);
  }

  /**
   * Builds OpenCL C in workers, giving each compiler 30 seconds.
   *
   * @param source the program's text
   * @param selector which devices; blank for all
   * @param buildOptions for the compiler, such as {@code -cl-std=CL2.0}
   * @return a record for each device, whose outcome says if its compiler failed, crashed or hung
   * @throws NoMatchException if no device satisfies the selector
   */
  public static List<Build> build(String source, String selector, String buildOptions) {
    byte[] bytes = Text.bytes(source, StandardCharsets.UTF_8);
    return build(bytes, selector, buildOptions, DEFAULT_TIMEOUT);
  }

  /**
   * Does {@link #build(String, String, String)} for the bytes of a file.
   *
   * @param source the program in UTF-8, UTF-16 or UTF-32
   * @param selector which devices; blank for all
   * @param buildOptions for the compiler
   * @param timeout how long each compiler may take
   * @return a record for each device
   */
  public static List<Build> build(
      byte[] source, String selector, String buildOptions, Duration timeout) {
    byte[] wanted = Text.encode(selector);
    byte[] flags = Text.encode(buildOptions);
    return Options.with(
        Discovery.ISOLATED,
        timeout,
        (options, call) ->
            call.take(
                Abi.clcaps_build(
                    options, wanted, source, source.length, flags, call.out, call.error)));
  }

  /**
   * Does {@link #build(byte[], String, String, Duration)} for a file, which finds the headers beside
   * it.
   *
   * @param path the program's file
   * @param selector which devices; blank for all
   * @param buildOptions for the compiler
   * @param timeout how long each compiler may take
   * @return a record for each device
   */
  public static List<Build> buildFile(
      Path path, String selector, String buildOptions, Duration timeout) {
    byte[] file = Text.encode(path);
    byte[] wanted = Text.encode(selector);
    byte[] flags = Text.encode(buildOptions);
    return Options.with(
        Discovery.ISOLATED,
        timeout,
        (options, call) ->
            call.take(Abi.clcaps_build_file(options, wanted, file, flags, call.out, call.error)));
  }

  /**
   * Describes every property.
   *
   * @return the catalog's rows, in the order for showing them
   */
  public static List<PropertyInfo> properties() {
    Call call = new Call();
    return call.borrow(Abi.clcaps_catalog_properties(call.out));
  }

  /**
   * Describes one property.
   *
   * @param name as for {@link Device#get}
   * @return the catalog's row
   * @throws IllegalArgumentException if there is no such name; the message suggests the nearest
   */
  public static PropertyInfo property(String name) {
    Call call = new Call();
    return call.borrow(Abi.clcaps_catalog_find(Text.encode(name), call.out, call.error));
  }

  /**
   * Describes every capability.
   *
   * @return the catalog's rows
   */
  public static List<CapabilityInfo> capabilities() {
    Call call = new Call();
    return call.borrow(Abi.clcaps_catalog_capabilities(call.out));
  }

  /**
   * Tells the release of the native library.
   *
   * @return text such as {@code 1.1.0}
   */
  public static String version() {
    return Text.borrow(Abi.clcaps_version());
  }
}
