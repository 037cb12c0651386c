package clcaps;

import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Copies a clcaps_value into Java objects. */
final class Values {
  private static final int BOOL = 1;
  private static final int UINT = 2;
  private static final int INT = 3;
  private static final int STRING = 4;
  private static final int VERSION = 5;
  private static final int FLAGS = 6;
  private static final int ENUM = 7;
  private static final int BYTES = 8;
  private static final int LIST = 9;
  private static final int RECORD = 10;
  private static final int DEVICE = 11;
  private static final int PLATFORM = 12;

  private Values() {}

  static Object decode(long value) {
    Call call = new Call();
    int kind = call.result32(Abi.clcaps_value_kind(value, call.out32));
    return switch (kind) {
      case BOOL -> bits(value, call) != 0;
      case UINT -> Convert.unsigned(bits(value, call));
      case INT -> Math.toIntExact(call.result(Abi.clcaps_value_int(value, call.out)));
      case STRING -> Text.borrow(call.result(Abi.clcaps_value_string(value, call.out)));
      case VERSION -> Version.unpack((int) bits(value, call));
      case FLAGS, ENUM -> Types.member(typeName(value, call), bits(value, call));
      case BYTES -> bytes(value, call);
      case LIST -> list(value, call);
      case RECORD -> Types.record(typeName(value, call), fields(value, call));
      case DEVICE -> Device.retain(call.result(Abi.clcaps_value_device(value, call.out)));
      case PLATFORM -> Platform.retain(call.result(Abi.clcaps_value_platform(value, call.out)));
      default ->
          throw new CLCapsException(
              "unsupported", "a value of kind " + kind + " needs a later clcaps jar", 0);
    };
  }

  private static long bits(long value, Call call) {
    return call.result(Abi.clcaps_value_uint(value, call.out));
  }

  private static String typeName(long value, Call call) {
    return call.found(Abi.clcaps_value_type_name(value, call.out)) ? Text.borrow(call.out[0]) : "";
  }

  private static int count(long value, Call call) {
    return Math.toIntExact(call.result(Abi.clcaps_value_count(value, call.out)));
  }

  private static Object item(long value, int index, Call call) {
    return call.borrow(Abi.clcaps_value_item(value, index, call.out));
  }

  private static Object bytes(long value, Call call) {
    Pointer start = new Pointer(call.result(Abi.clcaps_value_bytes(value, call.out, call.size)));
    int size = Math.toIntExact(call.size[0]);
    byte[] bytes = size == 0 ? new byte[0] : start.getByteArray(0, size);
    ByteBuffer inOrder = ByteBuffer.wrap(bytes);
    return switch (typeName(value, call)) {
      case "uuid" -> new UUID(inOrder.getLong(), inOrder.getLong());
      case "luid" -> new Luid(bytes);
      default -> bytes;
    };
  }

  private static List<Object> list(long value, Call call) {
    Object[] items = new Object[count(value, call)];
    for (int index = 0; index < items.length; index++) {
      items[index] = item(value, index, call);
    }
    return List.of(items);
  }

  private static Map<String, Object> fields(long value, Call call) {
    Map<String, Object> fields = new LinkedHashMap<>();
    int count = count(value, call);
    for (int index = 0; index < count; index++) {
      String name = Text.borrow(call.result(Abi.clcaps_value_field_name(value, index, call.out)));
      fields.put(name, item(value, index, call));
    }
    return Collections.unmodifiableMap(fields);
  }
}
