package io.pleat.hosttests.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.pleat.testkit.Checkout;
import io.pleat.testkit.Clusters;
import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Stock Hive's configuration, metastore and tables. They stay under target/runs for debugging. */
final class Installation {
  private static final Path TARGET = Checkout.HOSTS.resolve("hive/target");
  private static final Path PROGRAMS = TARGET.resolve("hive-checks.jar");
  private static final Path JARS = TARGET.resolve("jars");
  private static final List<String> JVM_OPTIONS =
      Stream.of(Java.SHORT_LIVED, Java.OPENS_FOR_HIVE, List.of("-Xmx800m"))
          .flatMap(List::stream)
          .collect(toList());

  private final Path home;

  Installation(String name) throws IOException {
    home = Checkout.emptyFolder(TARGET.resolve("runs").resolve(name));
    for (String folder : List.of("conf", "tmp", "counters")) {
      Files.createDirectories(home.resolve(folder));
    }
    Files.writeString(conf("log4j.properties"), template("log4j"));
  }

  Path resolve(String name) {
    return home.resolve(name);
  }

  Path table(String name) {
    return home.resolve("warehouse").resolve(name.toLowerCase(Locale.ROOT));
  }

  /** The files of a table, without Hadoop's hidden checksums. */
  List<Path> files(String table) throws IOException {
    try (Stream<Path> files = Files.list(table(table))) {
      return files.filter(file -> !file.toFile().isHidden()).collect(toList());
    }
  }

  long size(String table) throws IOException {
    return files(table).stream().mapToLong(file -> file.toFile().length()).sum();
  }

  private Path conf(String name) {
    return home.resolve("conf").resolve(name);
  }

  /** Writes SITE.xml from the template of that name, further templates, and settings. */
  void configure(String site, Map<String, String> settings, String... templates)
      throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(template(site)));
    for (String name : templates) {
      properties.load(new StringReader(template(name)));
    }
    properties.putAll(settings);
    Configuration conf = new Configuration(false);
    properties.forEach((key, value) -> conf.set((String) key, (String) value));
    try (OutputStream out = Files.newOutputStream(conf(site + ".xml"))) {
      conf.writeXml(out);
    }
  }

  /** A JVM with stock Hive and these jars, whose standard error is added to {@link #log}. */
  Command java(List<Path> jars, List<String> options, Class<?> main, String... arguments) {
    String more = jars.stream().map(jar -> ":" + jar).collect(joining());
    return Java.command(JVM_OPTIONS, options, "-Djava.io.tmpdir=" + home.resolve("tmp"))
        .add("-Dderby.system.durability=test", "-cp", stockClassPath() + ":" + PROGRAMS + more)
        .add(main, List.of(arguments))
        .withoutUsersHosts()
        .in(home)
        .errorsTo(log(main));
  }

  /** A {@link HiveShell} with these jars added to its class path. */
  Command shell(Path... jars) {
    return java(List.of(jars), List.of(), HiveShell.class);
  }

  /** A {@link HiveShell} beside a YARN cluster that runs from Hive's own jars. */
  Command shellOnYarn() {
    return Clusters.withHadoop(JARS, home.resolve("yarn"), "yarn", shell(Clusters.HADOOP_CONF));
  }

  Path log(Class<?> main) {
    return home.resolve(main.getSimpleName() + ".log");
  }

  private String stockClassPath() {
    return home.resolve("conf") + ":" + JARS + "/*";
  }

  private String template(String name) throws IOException {
    String options = String.join(" ", JVM_OPTIONS);
    try (InputStream in = Installation.class.getResourceAsStream("/conf/" + name + ".properties")) {
      return new String(in.readAllBytes(), UTF_8)
          .replace("@HOME@", home.toString())
          .replace("@CLASS_PATH@", stockClassPath().replace(':', ',') + "," + Clusters.HADOOP_CONF)
          .replace(
              "@TASK_OPTIONS@",
              options + " -javaagent:" + PROGRAMS + "=" + home.resolve("counters"))
          .replace("@MASTER_OPTIONS@", options);
    }
  }
}
