package clcaps;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Gives decoded values their static types. Null stands for absent throughout. */
final class Convert {
  private Convert() {}

  @SuppressWarnings("unchecked") // The catalog gives the library and the getter one type.
  static <T> T cast(Object value) {
    return (T) value;
  }

  /** A Long where that can hold the number, else a BigInteger. */
  static Number unsigned(long bits) {
    return bits >= 0 ? Long.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
  }

  static long toLong(Object value, String getter) {
    if (value instanceof Long number) {
      return number;
    }
    throw new ArithmeticException(
        "%1$s() cannot give %2$s as a long; call %1$sAsBigInteger()".formatted(getter, value));
  }

  static OptionalLong toOptionalLong(Object value, String getter) {
    return value == null ? OptionalLong.empty() : OptionalLong.of(toLong(value, getter));
  }

  static OptionalInt toOptionalInt(Object value) {
    return value == null ? OptionalInt.empty() : OptionalInt.of((Integer) value);
  }

  static List<Long> toLongs(Object value, String getter) {
    if (value instanceof List<?> items) {
      for (Object item : items) {
        toLong(item, getter);
      }
    }
    return cast(value);
  }

  static BigInteger toBig(Object value) {
    return value instanceof Long number ? BigInteger.valueOf(number) : (BigInteger) value;
  }

  static List<BigInteger> toBigs(Object value) {
    return value instanceof List<?> items ? items.stream().map(Convert::toBig).toList() : null;
  }

  /** C would read a negative argument as a huge one. */
  static void requireUnsigned(String what, long... numbers) {
    for (long number : numbers) {
      if (number < 0) {
        throw new IllegalArgumentException(what + " cannot be negative: " + number);
      }
    }
  }
}
