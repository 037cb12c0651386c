package clcaps;

import java.math.BigInteger;

/** A number that the catalog gives a type. */
abstract class Coded {
  final long bits;

  Coded(long bits) {
    this.bits = bits;
  }

  /**
   * Gives the number.
   *
   * @return OpenCL's number, or that of clcaps where OpenCL has no such type
   * @throws ArithmeticException from 2<sup>63</sup> up; see {@link #valueAsBigInteger}
   */
  public long value() {
    return bits >= 0 ? bits : Convert.toLong(valueAsBigInteger(), "value");
  }

  /**
   * Gives the number, however large.
   *
   * @return the same as {@link #value}
   */
  public BigInteger valueAsBigInteger() {
    return Convert.toBig(Convert.unsigned(bits));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Coded that && getClass() == that.getClass() && bits == that.bits;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bits);
  }

  static String hexadecimal(long bits) {
    return "0x" + Long.toHexString(bits);
  }
}
