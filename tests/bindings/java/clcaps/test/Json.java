package clcaps.test;

import static java.util.stream.Collectors.joining;

import clcaps.Device;
import clcaps.Enumerated;
import clcaps.Flags;
import clcaps.Luid;
import clcaps.Platform;
import clcaps.Version;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes values as the conformance suite wants them, through public getters alone. */
final class Json {
  private static final String TWIN = "AsBigInteger";

  private Json() {}

  static String camel(String name) {
    return Pattern.compile("_(.)").matcher(name).replaceAll(
        m -> m.group(1).toUpperCase(Locale.ROOT));
  }

  /**
   * Calls a getter, or its twin where the number is too large. Null stands for an empty optional.
   */
  static Object call(Object owner, String getter) {
    try {
      return unwrap(owner.getClass().getMethod(getter).invoke(owner));
    } catch (InvocationTargetException thrown) {
      if (thrown.getCause() instanceof ArithmeticException) {
        return call(owner, getter + TWIN);
      }
      throw (RuntimeException) thrown.getCause();
    } catch (ReflectiveOperationException missing) {
      throw new AssertionError(missing);
    }
  }

  private static Object unwrap(Object value) {
    if (value instanceof OptionalLong number) {
      return number.isPresent() ? number.getAsLong() : null;
    }
    if (value instanceof OptionalInt number) {
      return number.isPresent() ? number.getAsInt() : null;
    }
    return value instanceof Optional<?> optional ? optional.orElse(null) : value;
  }

  static String write(Object value) {
    if (value == null || value instanceof Boolean || value instanceof Number) {
      return String.valueOf(value);
    } else if (value instanceof String text) {
      return text.chars().mapToObj(Json::escape).collect(joining("", "\"", "\""));
    } else if (value instanceof List<?> items) {
      return items.stream().map(Json::write).collect(joining(",", "[", "]"));
    } else if (value instanceof Map<?, ?> members) {
      return members.entrySet().stream()
          .map(member -> write(member.getKey()) + ":" + write(member.getValue()))
          .collect(joining(",", "{", "}"));
    }
    return write(plain(value));
  }

  private static Object plain(Object value) {
    if (value instanceof Flags<?> || value instanceof Enumerated) {
      return call(value, "value");
    } else if (value instanceof Version version) {
      return version.packed();
    } else if (value instanceof UUID || value instanceof Luid) {
      return value.toString().replace("-", "");
    } else if (value instanceof Device device) {
      return device.id();
    } else if (value instanceof Platform platform) {
      return platform.name();
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Method method : value.getClass().getDeclaredMethods()) {
      String name = method.getName();
      if (Modifier.isPublic(method.getModifiers()) && !method.isBridge() && !name.endsWith(TWIN)) {
        String key = name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
        fields.compute(key, (unused, none) -> call(value, name));
      }
    }
    return fields;
  }

  private static String escape(int unit) {
    boolean plain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
    return plain ? Character.toString(unit) : "\\u%04x".formatted(unit);
  }
}
