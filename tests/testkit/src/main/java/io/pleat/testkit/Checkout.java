package io.pleat.testkit;

import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where things are in the checkout that this class was built in. */
public final class Checkout {
  private static final String TESTKIT = "tests/testkit";

  public static final Path ROOT = findRoot();
  public static final Path PLEAT_JAR = ROOT.resolve("bundle/target/pleat.jar");

  /** The modules that fetch the hosts and test Pleat in them. */
  public static final Path HOSTS = ROOT.resolve("tests/hosts");

  /** Optional inputs, beside the checkout. */
  public static final Path SHARED_DATA = ROOT.resolveSibling("shared/data");

  private Checkout() {}

  /** The jar or the folder that a class was loaded from. */
  public static Path locationOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Creates a folder, after deleting what an earlier run has left there for debugging. */
  public static Path emptyFolder(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> all = Files.walk(folder)) {
        for (Path file : all.sorted(reverseOrder()).collect(toList())) {
          Files.delete(file);
        }
      }
    }
    return Files.createDirectories(folder);
  }

  static Path testkit(String file) {
    return ROOT.resolve(TESTKIT).resolve(file);
  }

  private static Path findRoot() {
    Path start = locationOf(Checkout.class);
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve(TESTKIT))) {
        return folder;
      }
    }
    throw new IllegalStateException(start + " is in no checkout; give Maven --also-make");
  }
}
