package clcaps;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * An immutable set of flags. Bits that have no name are kept.
 *
 * @param <T> the kind of set
 */
public abstract class Flags<T extends Flags<T>> extends Coded {
  private final List<Member> members;

  Flags(long bits, List<Member> members) {
    super(bits);
    this.members = members;
  }

  abstract T with(long otherBits);

  /**
   * Tests for flags.
   *
   * @param flags one flag or several
   * @return whether all of them are set
   */
  public boolean contains(T flags) {
    return (bits & flags.bits) == flags.bits;
  }

  /**
   * Joins two sets.
   *
   * @param flags the other set
   * @return the flags that are in either
   */
  public T or(T flags) {
    return with(bits | flags.bits);
  }

  /**
   * Intersects two sets.
   *
   * @param flags the other set
   * @return the flags that are in both
   */
  public T and(T flags) {
    return with(bits & flags.bits);
  }

  /**
   * Tests for the empty set.
   *
   * @return whether no bit is set
   */
  public boolean isEmpty() {
    return bits == 0;
  }

  /**
   * Names the flags, as selectors and snapshots do.
   *
   * @return the lower-case name of each known flag that is set
   */
  public List<String> names() {
    return members.stream().filter(flag -> (bits & flag.bits()) != 0).map(Member::name).toList();
  }

  /** Spells each known flag, and then any other bits as one number. */
  final String spell(Function<Member, String> spelling, StringJoiner text) {
    long rest = bits;
    for (Member flag : members) {
      if ((rest & flag.bits()) != 0) {
        text.add(spelling.apply(flag));
        rest &= ~flag.bits();
      }
    }
    return (rest == 0 ? text : text.add(hexadecimal(rest))).toString();
  }

  @Override
  public String toString() {
    return spell(Member::name, new StringJoiner(", ", "[", "]"));
  }
}
