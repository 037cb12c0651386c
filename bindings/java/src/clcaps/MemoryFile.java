package clcaps;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;

/** Copies of resources that have a path, yet leave nothing behind however the process ends. */
final class MemoryFile {
  private static final int MFD_CLOEXEC = 0x1;
  private static final int MFD_EXEC = 0x10;
  private static final int EINVAL = 22;

  static {
    Native.register(MemoryFile.class, NativeLibrary.getProcess());
  }

  private MemoryFile() {}

  private static native int memfd_create(byte[] name, int flags) throws LastErrorException;

  private static native long write(int file, byte[] bytes, long size) throws LastErrorException;

  private static native int close(int file);

  /**
   * The file stays open for good: the dynamic loader knows a library by its path, so that path must
   * never come to name another.
   */
  static String copy(URL resource, String name) throws IOException {
    // Unlike getpid, this gives the number by which the mounted /proc knows the process.
    Path process = Path.of("/proc/self").toRealPath();
    try (InputStream input = resource.openStream()) {
      byte[] rest = input.readAllBytes();
      int file = create(Text.encode(name));
      try {
        while (rest.length > 0) {
          rest = Arrays.copyOfRange(rest, (int) write(file, rest, rest.length), rest.length);
        }
      } catch (LastErrorException failure) {
        close(file);
        throw failure;
      }
      return process + "/fd/" + file;
    } catch (LastErrorException failure) {
      throw new IOException(failure.getMessage(), failure);
    }
  }

  private static int create(byte[] name) {
    try {
      return memfd_create(name, MFD_CLOEXEC | MFD_EXEC);
    } catch (LastErrorException failure) {
      // Linux before 6.3 lacks MFD_EXEC, and makes every such file executable.
      if (failure.getErrorCode() != EINVAL) {
        throw failure;
      }
      return memfd_create(name, MFD_CLOEXEC);
    }
  }
}
