package clcaps;

import java.util.function.LongConsumer;

/** The C functions that devices and platforms both have, each under its own name. */
record Scope(
    LongConsumer release,
    ByName get,
    ByNumber getById,
    ByNumber getRaw,
    ToJson toJson,
    AtLeast atLeast,
    Extension hasExtension,
    Extension extensionVersion,
    ToNative toNative,
    Identity identity) {

  static final Scope DEVICE =
      new Scope(
          Abi::clcaps_device_release,
          Abi::clcaps_device_get,
          Abi::clcaps_device_get_by_id,
          Abi::clcaps_device_get_raw,
          Abi::clcaps_device_to_json,
          Abi::clcaps_device_at_least,
          Abi::clcaps_device_has_extension,
          Abi::clcaps_device_extension_version,
          Abi::clcaps_device_to_native,
          Abi::clcaps_device_identity);

  static final Scope PLATFORM =
      new Scope(
          Abi::clcaps_platform_release,
          Abi::clcaps_platform_get,
          Abi::clcaps_platform_get_by_id,
          Abi::clcaps_platform_get_raw,
          Abi::clcaps_platform_to_json,
          Abi::clcaps_platform_at_least,
          Abi::clcaps_platform_has_extension,
          Abi::clcaps_platform_extension_version,
          Abi::clcaps_platform_to_native,
          Abi::clcaps_platform_identity);

  interface ByName {
    int call(long self, byte[] name, long[] out, long[] error);
  }

  interface ByNumber {
    int call(long self, int number, long[] out, long[] error);
  }

  interface ToJson {
    int call(long self, long[] out);
  }

  interface AtLeast {
    int call(long self, int major, int minor, int[] out);
  }

  interface Extension {
    int call(long self, byte[] name, int[] out);
  }

  interface Identity {
    int call(long self, long[] out);
  }

  interface ToNative {
    int call(long self, long[] out, long[] error);
  }
}
