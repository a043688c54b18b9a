package io.pleat.internal.devices;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.loader.Jvm.Outcome;
import io.pleat.internal.metrics.Counters;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.management.Attribute;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Streams that one {@link Machine} writes and reads in turn. Each must give the right bytes. */
final class Workload {
  /** One stream. Its results are there once the workload has run. */
  static final class Step {
    final String engine;
    final Container container;
    final byte[] raw;
    private final boolean writes;
    private final Map<String, Long> counts = new HashMap<>();
    private byte[] data;

    private Step(boolean writes, String engine, Container container, byte[] raw, byte[] data) {
      this.writes = writes;
      this.engine = engine;
      this.container = container;
      this.raw = raw;
      this.data = data;
    }

    /** The compressed bytes. */
    byte[] data() {
      return data;
    }

    /** By how much it raised the counters of blocks and of fallbacks, as JMX shows them. */
    Map<String, Long> counts() {
      return counts;
    }

    @Override
    public String toString() {
      return engine + (writes ? " writing " : " reading ") + container;
    }
  }

  private final List<Step> steps = new ArrayList<>();

  Step write(String engine, Container container, byte[] raw) {
    return add(new Step(true, engine, container, raw, new byte[0]));
  }

  Step read(String engine, Container container, byte[] data, byte[] raw) {
    return add(new Step(false, engine, container, raw, data));
  }

  private Step add(Step step) {
    steps.add(step);
    return step;
  }

  /** Returns the lines of the log that are about engines. */
  List<String> runOn(Machine machine, Path parent) throws Exception {
    Path folder = Files.createTempDirectory(parent, "steps");
    List<String> arguments = new ArrayList<>(List.of(folder.toString()));
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      Files.write(folder.resolve(i + ".in"), step.writes ? step.raw : step.data);
      arguments.add(step.writes + " " + step.engine + " " + step.container + " " + step.raw.length);
    }
    Outcome outcome = machine.run(Program.class, arguments.toArray(new String[0]));
    assertThat(outcome.status).as("%s", outcome).isZero();
    assertThat(outcome.out).as("what -Xcheck:jni and the libraries print").isEmpty();
    // Without a device, the library under QATzip complains of it, and cannot be told not to.
    assertThat(outcome.log).allMatch(line -> line.matches("(INFO|WARNING) Pleat.*|.*/dev/vfio.*"));

    for (int i = 0; i < steps.size(); i++) {
      collect(steps.get(i), folder.resolve(i + ".out"), folder.resolve(i + ".counts"));
    }
    return outcome.log.stream().filter(line -> line.contains("engine")).collect(toList());
  }

  private static void collect(Step step, Path output, Path counts) throws IOException {
    byte[] raw = Files.readAllBytes(output);
    if (step.writes) {
      step.data = raw;
      raw = step.container.readElsewhere(step.data);
    }
    assertThat(raw).as("%s", step).isEqualTo(step.raw);
    for (String line : Files.readAllLines(counts)) {
      String[] words = line.split(" ", -1);
      step.counts.put(words[0], Long.valueOf(words[1]));
    }
  }

  /** The side that runs on the machine. It does not name {@link Counters}, as no host does. */
  static final class Program {
    private static final Map<String, Long> SEEN = new HashMap<>();

    private Program() {}

    public static void main(String[] args) throws IOException, JMException {
      Path folder = Path.of(args[0]);
      for (int i = 0; i < args.length - 1; i++) {
        String[] words = args[i + 1].split(" ", -1);
        Container container = Container.valueOf(words[2]);
        byte[] input = Files.readAllBytes(folder.resolve(i + ".in"));
        Files.write(
            folder.resolve(i + ".out"),
            Boolean.parseBoolean(words[0])
                ? container.write(words[1], input)
                : container.read(words[1], input, Integer.parseInt(words[3])));
        Files.write(folder.resolve(i + ".counts"), newCounts());
      }
    }

    private static List<String> newCounts() throws JMException {
      MBeanServer server = ManagementFactory.getPlatformMBeanServer();
      ObjectName bean = new ObjectName("io.pleat:type=Counters,loader=1");
      List<String> names = new ArrayList<>();
      for (MBeanAttributeInfo info : server.getMBeanInfo(bean).getAttributes()) {
        if (info.getName().startsWith("fallback.") || info.getName().endsWith(".blocks")) {
          names.add(info.getName());
        }
      }
      List<String> lines = new ArrayList<>();
      for (Attribute counter : server.getAttributes(bean, names.toArray(new String[0])).asList()) {
        long rise = (Long) counter.getValue() - SEEN.getOrDefault(counter.getName(), 0L);
        SEEN.put(counter.getName(), (Long) counter.getValue());
        if (rise != 0) {
          lines.add(counter.getName() + " " + rise);
        }
      }
      return lines;
    }
  }
}
