package io.pleat.hosttests.hive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Reads Pleat's counters as an operator would, by JMX. */
public final class CounterProbe {
  private static final String PENDING = ".pending";

  private CounterProbe() {}

  /** As a task's Java agent, saves the counters at exit, in a file named after the container. */
  public static void premain(String folder) throws IOException {
    Path file = Path.of(folder, System.getenv("CONTAINER_ID"));
    Path pending = Files.createFile(Path.of(file + PENDING));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> save(pending, file)));
  }

  /** Whether the file stands for a JVM that has not yet exited. */
  static boolean isPending(Path file) {
    return file.toString().endsWith(PENDING);
  }

  /** Each counter as name=value; none if Pleat has not been used. */
  static List<String> read() {
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    List<String> counters = new ArrayList<>();
    try {
      for (ObjectName bean : server.queryNames(new ObjectName("io.pleat:type=Counters,*"), null)) {
        for (MBeanAttributeInfo counter : server.getMBeanInfo(bean).getAttributes()) {
          counters.add(counter.getName() + "=" + server.getAttribute(bean, counter.getName()));
        }
      }
    } catch (JMException e) {
      throw new IllegalStateException("Cannot read Pleat's counters", e);
    }
    return counters;
  }

  private static void save(Path pending, Path file) {
    try {
      Files.move(Files.write(pending, read()), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
