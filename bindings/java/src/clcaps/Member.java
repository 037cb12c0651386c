package clcaps;

/** A row of the catalog's constants. The symbol is null where OpenCL has none. */
record Member(long bits, String name, String symbol) {}
