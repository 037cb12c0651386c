package clcaps;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A member of an enumeration. Drivers may give numbers that have no name, so these are not Java
 * enums: compare them with {@code equals}.
 */
public abstract class Enumerated extends Coded {
  private final Optional<Member> member;

  Enumerated(long bits, List<Member> members) {
    super(bits);
    member = members.stream().filter(known -> known.bits() == bits).findFirst();
  }

  /**
   * Names the member, as selectors and snapshots do.
   *
   * @return its lower-case name; empty for an unknown number
   */
  public Optional<String> name() {
    return member.map(Member::name);
  }

  final String spell(Function<Member, String> spelling) {
    return member.map(spelling).orElseGet(() -> hexadecimal(bits));
  }

  @Override
  public String toString() {
    return spell(Member::name);
  }
}
