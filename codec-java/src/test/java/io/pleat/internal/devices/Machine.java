package io.pleat.internal.devices;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.internal.loader.Jvm;
import io.pleat.internal.loader.Jvm.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A JVM that finds certain libraries for the devices. It must be a process of its own, because the
 * loader's path is fixed at the start, and an engine starts only once.
 */
public final class Machine {
  private static final Path NATIVE = Path.of("../.cache/native").toAbsolutePath().normalize();
  private static final int JOBS_OF_THE_SELF_TEST = 3;

  private final Jvm jvm;

  private Machine(Path folder, Path libraries, String script) {
    jvm =
        new Jvm(folder)
            .export("LD_LIBRARY_PATH", libraries.toString())
            .export("PLEAT_STAND_IN", script);
  }

  /** Neither library loads. Empty files hide any that this machine has installed. */
  public static Machine withoutLibraries(Path folder) throws IOException {
    Path libraries = Files.createTempDirectory(folder, "lib");
    Files.createFile(libraries.resolve("libqpl.so.1"));
    Files.createFile(libraries.resolve("libqatzip.so.3"));
    return new Machine(folder, libraries, "");
  }

  /** Intel's own QPL and QATzip. */
  public static Machine withVendors(Path folder) {
    Path libraries = NATIVE.resolve("vendors/lib");
    assumeTrue(Files.isDirectory(libraries), "scripts/test has not fetched QPL and QATzip");
    return new Machine(folder, libraries, "");
  }

  /** Both devices, with a fault that codec-native/test/devices/stand_in/script.h names. */
  public static Machine withStandIns(Path folder, String fault) {
    return withStandIns(folder, fault, 0);
  }

  private static Machine withStandIns(Path folder, String fault, int soundJobs) {
    Path libraries = NATIVE.resolve("stand-ins");
    assumeTrue(
        Files.exists(libraries.resolve("libqpl.so.1")), "scripts/test has not built the stand-ins");
    return new Machine(folder, libraries, fault + " " + soundJobs);
  }

  /** The same, but each device passes its self-test and does so many more jobs before the fault. */
  public static Machine withLaterFault(Path folder, String fault, int soundJobs) {
    return withStandIns(folder, fault, JOBS_OF_THE_SELF_TEST + soundJobs);
  }

  /** Sets a system property. */
  public Machine set(String key, String value) {
    jvm.set(key, value);
    return this;
  }

  /** Runs a program to its end. Each line of its log starts with the level. */
  public Outcome run(Class<?> program, String... arguments) throws Exception {
    return jvm.run(program, arguments);
  }
}
