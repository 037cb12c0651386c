package clcaps;

import java.util.List;
import java.util.OptionalLong;

/** An OpenCL platform, live or recorded, with a typed getter for every property. */
public final class Platform extends PlatformProperties {
  private Platform(long address) {
    super(address);
  }

  static Platform retain(long borrowed) {
    return new Platform(Abi.clcaps_platform_retain(borrowed));
  }

  /**
   * Finds the platform that another OpenCL binding gave.
   *
   * @param handle a {@code cl_platform_id}
   * @return the one of {@link CLCaps#platforms} that has this handle
   * @throws IllegalArgumentException if none has
   */
  public static Platform fromNativeHandle(long handle) {
    Call call = new Call();
    return new Platform(call.result(Abi.clcaps_platform_from_native(handle, call.out, call.error)));
  }

  /**
   * Lists the platform's devices.
   *
   * @return them, in the order of discovery
   */
  public List<Device> devices() {
    return use(
        (self, call) ->
            call.handles(Abi.clcaps_platform_devices(self, call.out, call.size), Device::retain));
  }

  /**
   * Looks up a function of an extension.
   *
   * @param name the function's name
   * @return its address; empty if the platform has no such function
   * @throws CLCapsException if this is a recording
   */
  public OptionalLong extensionFunction(String name) {
    byte[] text = Text.encode(name);
    return use(
        (self, call) ->
            call.found(Abi.clcaps_platform_extension_function(self, text, call.out, call.error))
                ? OptionalLong.of(call.out[0])
                : OptionalLong.empty());
  }

  @Override
  public String toString() {
    return describe("name");
  }
}
