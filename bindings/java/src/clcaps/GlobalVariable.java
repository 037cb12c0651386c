package clcaps;

/**
 * Where a program-scope variable lies on a device.
 *
 * @param address its address
 * @param size its size in bytes
 */
public record GlobalVariable(long address, long size) {}
