package io.pleat.internal.loader;

import io.pleat.internal.metrics.Counters;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.Sample;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.management.ObjectName;

/** Takes the steps that its arguments name, in a JVM of its own, and prints a line for some. */
public final class Probe {
  private static final List<Object> KEPT = new ArrayList<>();

  private Probe() {}

  public static void main(String[] steps) throws Exception {
    for (String step : steps) {
      if (step.equals("work")) {
        work();
      } else if (step.equals("peers")) {
        Peers.work();
      } else if (step.equals("unload")) {
        awaitUnloading(workInALoaderOfItsOwn());
      } else if (step.startsWith("map=")) {
        try (FileChannel file = FileChannel.open(Path.of(step.substring("map=".length())))) {
          KEPT.add(file.map(FileChannel.MapMode.READ_ONLY, 0, 1));
        }
      } else {
        throw new IllegalArgumentException(step);
      }
    }
  }

  /** Sends rows through every format, and says who did it. */
  public static void work() throws IOException {
    byte[] raw = Sample.ROWS.bytes(20_000);
    for (Format format : Format.written()) {
      if (!Arrays.equals(raw, format.read(Map.of(), format.write(Map.of(), raw)))) {
        throw new AssertionError(format);
      }
    }
    Map<String, Long> counters = Counters.snapshot();
    List<String> facts = new ArrayList<>();
    if (counters.get("lz4.software.compress.blocks") > 0) {
      facts.add("native");
    }
    if (counters.get("lz4.java.compress.blocks") > 0) {
      facts.add("java");
    }
    if (counters.get("fallback.library.absent") > 0) {
      facts.add("takeover");
    }
    if (isLibraryMapped()) {
      facts.add("mapped");
    }
    facts.sort(null);
    System.out.println(String.join(" ", facts));
  }

  private static boolean isLibraryMapped() throws IOException {
    return Files.readString(Path.of("/proc/self/maps")).contains("libpleat");
  }

  /** A loader with its own copy of every class, which looks in these places first. */
  public static URLClassLoader freshLoader(URL... first) throws IOException {
    List<URL> path = new ArrayList<>(List.of(first));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
  }

  private static WeakReference<ClassLoader> workInALoaderOfItsOwn() throws Exception {
    Thread thread = Thread.currentThread();
    try (URLClassLoader loader = freshLoader()) {
      thread.setContextClassLoader(loader);
      loader.loadClass(Probe.class.getName()).getMethod("work").invoke(null);
      System.out.println("beans: " + beans());
      return new WeakReference<>(loader);
    } finally {
      thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    }
  }

  private static void awaitUnloading(WeakReference<ClassLoader> loader) throws Exception {
    for (int i = 0; i < 200 && (loader.get() != null || beans() > 0 || isLibraryMapped()); i++) {
      System.gc();
      Thread.sleep(20);
    }
    System.out.printf(
        "loader: %b, beans: %d, library: %b%n", loader.get() != null, beans(), isLibraryMapped());
  }

  private static int beans() throws Exception {
    ObjectName pattern = new ObjectName("io.pleat:*");
    return ManagementFactory.getPlatformMBeanServer().queryNames(pattern, null).size();
  }
}
