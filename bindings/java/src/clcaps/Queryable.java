package clcaps;

import java.util.Optional;
import java.util.StringJoiner;

/** What a device and a platform have in common. */
abstract class Queryable extends Handle {
  private static final Object ABSENT = new Object();

  private final Scope scope;
  // Zero until it is needed. It is then kept, since a hash must stay the same after closing.
  private volatile long identity;

  // Threads may race to fill a slot: the values are immutable and equal. Closing swaps in an array
  // that stays empty, so one test serves for both "not yet read" and "closed".
  private volatile Object[] kept;

  Queryable(long address, Scope scope, int slots) {
    super(address, scope.release());
    this.scope = scope;
    kept = new Object[slots];
  }

  /** A property that is kept once read; null when it is absent and not required. */
  final Object read(int slot, int id, boolean required) {
    Object[] slots = kept;
    Object value = slots[slot];
    // Only the library can say why a required property is absent.
    if (value == null || value == ABSENT && required) {
      value = fetch(id, required);
      slots[slot] = value == null ? ABSENT : value;
    }
    return value == ABSENT ? null : value;
  }

  /** The same, from the library each time. */
  final Object fetch(int id, boolean required) {
    return use(
        (self, call) -> {
          int status = scope.getById().call(self, id, call.out, call.error);
          return required ? call.take(status) : call.takeOrNull(status);
        });
  }

  /**
   * Reads a property by name. A device also answers for its platform, as in {@code platform.name}.
   *
   * @param name its name, an alias or its OpenCL symbol, in any letter case
   * @return what its typed getter gives, boxed, with a {@code BigInteger} for each number that no
   *     {@code Long} can hold; empty if it is absent
   * @throws IllegalArgumentException if there is no such name; the message suggests the nearest
   * @throws CLCapsException if the query failed
   */
  public Optional<Object> get(String name) {
    byte[] text = Text.encode(name);
    return Optional.ofNullable(
        use((self, call) -> call.takeOrNull(scope.get().call(self, text, call.out, call.error))));
  }

  /**
   * Asks any query afresh, without regard to the catalog or to versions and extensions.
   *
   * @param query OpenCL's number for it
   * @return the driver's bytes; empty if a recording lacks them
   * @throws CLCapsException if the driver refuses
   */
  public Optional<byte[]> getRaw(int query) {
    Convert.requireUnsigned("a query number", query);
    return Optional.ofNullable(
        use(
            (self, call) ->
                call.takeOrNull(scope.getRaw().call(self, query, call.out, call.error))));
  }

  /**
   * Tests the OpenCL version.
   *
   * @param major the major version
   * @param minor the minor version
   * @return whether it is that one or later; false if it is unknown
   */
  public boolean atLeast(int major, int minor) {
    Convert.requireUnsigned("a version", major, minor);
    return use(
        (self, call) -> call.result32(scope.atLeast().call(self, major, minor, call.out32)) != 0);
  }

  /**
   * Tests for an extension.
   *
   * @param name its whole name, in its exact letter case
   * @return whether it is listed
   */
  public boolean hasExtension(String name) {
    byte[] text = Text.encode(name);
    return use(
        (self, call) -> call.result32(scope.hasExtension().call(self, text, call.out32)) != 0);
  }

  /**
   * Gives an extension's version.
   *
   * @param name its whole name, in its exact letter case
   * @return empty if the extension is not listed, or is listed without a version
   */
  public Optional<Version> extensionVersion(String name) {
    byte[] text = Text.encode(name);
    return use(
        (self, call) ->
            call.found(scope.extensionVersion().call(self, text, call.out32))
                ? Optional.of(Version.unpack(call.out32[0]))
                : Optional.empty());
  }

  /**
   * Writes this object's entry of a snapshot.
   *
   * @return JSON
   */
  public String toJson() {
    return use((self, call) -> Text.take(call.result(scope.toJson().call(self, call.out))));
  }

  /**
   * Gives the {@code cl_device_id} or {@code cl_platform_id}, for another OpenCL binding. That of a
   * sub-device is valid only while this object is open and reachable.
   *
   * @return the handle
   * @throws CLCapsException if this is a recording, from a file or from an isolated discovery
   */
  public long nativeHandle() {
    return use((self, call) -> call.result(scope.toNative().call(self, call.out, call.error)));
  }

  @Override
  public void close() {
    super.close();
    kept = new Object[kept.length];
  }

  /**
   * Live objects are equal when their native handles are, and recorded ones when they are the same
   * entry of the same system. A closed object equals only itself, since its handle may be reused.
   *
   * @param other any object
   * @return whether the two stand for the same thing
   */
  @Override
  public boolean equals(Object other) {
    return this == other
        || other instanceof Queryable that
            && scope == that.scope
            && isOpen()
            && that.isOpen()
            && identity() == that.identity();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(identity());
  }

  private long identity() {
    if (identity == 0) {
      identity =
          isOpen()
              ? use((self, call) -> call.result(scope.identity().call(self, call.out)))
              : System.identityHashCode(this);
    }
    return identity;
  }

  /** For toString, which must work on a closed object and on a driver that fails. */
  final String describe(String... properties) {
    var text = new StringJoiner(", ", getClass().getSimpleName() + "[", "]");
    for (String property : properties) {
      try {
        get(property).ifPresent(value -> text.add(property + "=" + value));
      } catch (CLCapsException failure) {
        text.add(property + " " + failure.status());
      } catch (IllegalStateException closed) {
        return getClass().getSimpleName() + "[closed]";
      }
    }
    return Text.printable(text.toString());
  }
}
