package clcaps;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds the library and the worker: those in the jar, unless the user names another library. */
final class NativeFiles {
  private static final String PROPERTY = "clcaps.library";
  private static final String CHOSEN = System.getProperty(PROPERTY, "");
  private static final int ABI_MAJOR = 1;
  private static final int ABI_MINOR = 0;
  // JNA's default adds RTLD_GLOBAL, which would let two copies of the library mix their symbols.
  private static final int RTLD_LAZY = 1;

  private static String worker;

  private NativeFiles() {}

  static NativeLibrary library() {
    if (Native.POINTER_SIZE != Long.BYTES) {
      throw new UnsatisfiedLinkError("clcaps needs a 64-bit JVM");
    }
    // Given a bare name, JNA would prefer any library of the system to the packaged one.
    if (!CHOSEN.isEmpty()) {
      return open(Path.of(CHOSEN).toAbsolutePath().toString(), CHOSEN);
    }
    try {
      URL resource = resource("libclcaps.so.1");
      return open(MemoryFile.copy(resource, "libclcaps.so.1"), resource.toString());
    } catch (IOException failure) {
      throw unusable("cannot unpack libclcaps.so.1: " + failure.getMessage(), failure);
    }
  }

  /** Empty where the library finds the worker itself. */
  static synchronized Optional<String> worker() {
    if (!CHOSEN.isEmpty() || !System.getenv().getOrDefault("CLCAPS_WORKER", "").isEmpty()) {
      return Optional.empty();
    }
    try {
      if (worker == null) {
        worker = MemoryFile.copy(resource("clcaps-worker"), "clcaps-worker");
      }
      return Optional.of(worker);
    } catch (IOException failure) {
      String message =
          "cannot unpack clcaps-worker: %s; set CLCAPS_WORKER to an installed one"
              .formatted(failure.getMessage());
      throw new CLCapsException("worker_failed", message, 0);
    }
  }

  private static URL resource(String name) throws IOException {
    String prefix = com.sun.jna.Platform.RESOURCE_PREFIX;
    URL resource = NativeFiles.class.getResource("/" + prefix + "/" + name);
    if (resource == null) {
      throw new IOException("the jar has none for " + prefix);
    }
    return resource;
  }

  private static NativeLibrary open(String path, String origin) {
    NativeLibrary library;
    int version;
    try {
      library = NativeLibrary.getInstance(path, Map.of(Library.OPTION_OPEN_FLAGS, RTLD_LAZY));
      version = library.getFunction("clcaps_abi_version").invokeInt(new Object[0]);
    } catch (UnsatisfiedLinkError failure) {
      throw unusable("cannot use " + origin + ": " + failure.getMessage(), failure);
    }
    int major = version >>> 16;
    int minor = version & 0xFFFF;
    if (major != ABI_MAJOR || minor < ABI_MINOR) {
      throw unusable(
          "%s has ABI version %s.%s, but this package needs %s.%s or a later minor version"
              .formatted(origin, major, minor, ABI_MAJOR, ABI_MINOR),
          null);
    }
    return library;
  }

  private static UnsatisfiedLinkError unusable(String reason, Throwable cause) {
    var error =
        new UnsatisfiedLinkError(
            reason + "; the system property " + PROPERTY + " chooses the library to load");
    error.initCause(cause);
    return error;
  }
}
