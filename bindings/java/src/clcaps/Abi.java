package clcaps;

import com.sun.jna.Native;

/**
 * The functions of clcaps.h, mapped directly.
 *
 * <p>A pointer or a size is a long, an output is an array of one element, and a string is bytes
 * from {@link Text}. So no call depends on JNA's encoding or on when a JNA object is collected.
 */
final class Abi {
  static final int OK = 0;
  static final int ABSENT = 1;
  static final int INVALID_ARGUMENT = 3;
  static final int UNKNOWN_NAME = 4;
  static final int BAD_SELECTOR = 10;

  static {
    Native.register(Abi.class, NativeFiles.library());
  }

  private Abi() {}

  static native long clcaps_status_name(int status);
  static native long clcaps_version();
  static native void clcaps_string_free(long string);

  static native long clcaps_error_message(long error);
  static native int clcaps_error_driver_code(long error);
  static native int clcaps_error_rejections(long error, long[] out);
  static native void clcaps_error_release(long error);

  static native int clcaps_value_kind(long value, int[] out);
  static native int clcaps_value_type_name(long value, long[] out);
  static native int clcaps_value_uint(long value, long[] out);
  static native int clcaps_value_int(long value, long[] out);
  static native int clcaps_value_string(long value, long[] out);
  static native int clcaps_value_bytes(long value, long[] out, long[] size);
  static native int clcaps_value_device(long value, long[] out);
  static native int clcaps_value_platform(long value, long[] out);
  static native int clcaps_value_count(long value, long[] out);
  static native int clcaps_value_item(long value, long index, long[] out);
  static native int clcaps_value_field_name(long value, long index, long[] out);
  static native void clcaps_value_release(long value);

  static native int clcaps_catalog_properties(long[] out);
  static native int clcaps_catalog_capabilities(long[] out);
  static native int clcaps_catalog_find(byte[] name, long[] out, long[] error);

  static native int clcaps_options_new(long[] out);
  static native int clcaps_options_set_discovery(long options, int discovery);
  static native int clcaps_options_set_timeout_ms(long options, int timeoutMs);
  static native int clcaps_options_set_worker(long options, byte[] path);
  static native void clcaps_options_release(long options);

  static native int clcaps_system_open(long options, long[] out, long[] error);
  static native int clcaps_system_load_file(byte[] path, long[] out, long[] error);
  static native int clcaps_system_load_memory(byte[] data, long size, long[] out, long[] error);
  static native void clcaps_system_release(long system);
  static native int clcaps_system_platforms(long system, long[] out, long[] count);
  static native int clcaps_system_devices(long system, long[] out, long[] count);
  static native int clcaps_system_problems(long system, long[] out);
  static native int clcaps_system_to_json(long system, long devices, long[] out, long[] error);
  static native int clcaps_system_save(long system, byte[] path, long[] error);
  static native int clcaps_system_diff(long before, long after, long[] out, long[] error);
  static native int clcaps_system_select(long system, byte[] selector, long[] out, long[] error);
  static native int clcaps_system_explain(long system, byte[] selector, long[] out, long[] error);
  static native int clcaps_system_filter(
      long system, byte[] selector, int flags, long[] out, long[] error);
  static native int clcaps_doctor(long options, long[] out, long[] error);

  static native long clcaps_platform_retain(long platform);
  static native void clcaps_platform_release(long platform);
  static native int clcaps_platform_devices(long platform, long[] out, long[] count);
  static native int clcaps_platform_get(long platform, byte[] name, long[] out, long[] error);
  static native int clcaps_platform_get_by_id(long platform, int id, long[] out, long[] error);
  static native int clcaps_platform_get_raw(long platform, int query, long[] out, long[] error);
  static native int clcaps_platform_to_json(long platform, long[] out);
  static native int clcaps_platform_at_least(long platform, int major, int minor, int[] out);
  static native int clcaps_platform_has_extension(long platform, byte[] name, int[] out);
  static native int clcaps_platform_extension_version(long platform, byte[] name, int[] out);
  static native int clcaps_platform_from_native(long handle, long[] out, long[] error);
  static native int clcaps_platform_to_native(long platform, long[] out, long[] error);
  static native int clcaps_platform_extension_function(
      long platform, byte[] name, long[] out, long[] error);

  static native long clcaps_device_retain(long device);
  static native void clcaps_device_release(long device);
  static native int clcaps_device_get(long device, byte[] name, long[] out, long[] error);
  static native int clcaps_device_get_by_id(long device, int id, long[] out, long[] error);
  static native int clcaps_device_get_raw(long device, int query, long[] out, long[] error);
  static native int clcaps_device_to_json(long device, long[] out);
  static native int clcaps_device_at_least(long device, int major, int minor, int[] out);
  static native int clcaps_device_has_extension(long device, byte[] name, int[] out);
  static native int clcaps_device_has_feature(long device, byte[] name, int[] out);
  static native int clcaps_device_extension_version(long device, byte[] name, int[] out);
  static native int clcaps_device_supports(long device, byte[] capability, int[] out, long[] error);
  static native int clcaps_device_explain(long device, byte[] capability, long[] out, long[] error);
  static native int clcaps_device_from_native(long handle, long[] out, long[] error);
  static native int clcaps_device_to_native(long device, long[] out, long[] error);
  static native int clcaps_device_partition(
      long device, int scheme, long[] arguments, long count, long[] out, long[] error);
  static native int clcaps_device_partition_raw(
      long device, long[] properties, long count, long[] out, long[] error);
  static native int clcaps_device_host_timer(long device, long[] hostNs, long[] error);
  static native int clcaps_device_device_and_host_timer(
      long device, long[] deviceNs, long[] hostNs, long[] error);
  static native int clcaps_device_global_variable_pointer_intel(
      long device, long program, byte[] name, long[] pointer, long[] size, long[] error);
}
