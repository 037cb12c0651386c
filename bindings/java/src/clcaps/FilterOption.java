package clcaps;

/** Changes what {@link DeviceSystem#filter} gives. */
public enum FilterOption {
  /** Only the best entry of each physical device. */
  UNIQUE(0x1),
  /** The order of discovery, in place of the best first. */
  UNRANKED(0x2),
  /** A {@link NoMatchException}, with reasons, in place of an empty list. */
  NOT_EMPTY(0x4);

  final int bit;

  FilterOption(int bit) {
    this.bit = bit;
  }
}
