package io.pleat.internal.hadoop;

import io.pleat.internal.log.Log;
import io.pleat.internal.settings.TrustedProperties;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The settings that an application started with. A job's configuration mixes them with what SQL has
 * set, so they are read again from places that SQL cannot reach.
 */
final class StartupConfiguration {
  /** The source that Hadoop records for -D, and keeps in job.xml until the key is set again. */
  private static final String COMMAND_LINE = "from command line";

  private static final List<String> FILES =
      List.of(
          "core-default.xml",
          "core-site.xml",
          "hdfs-site.xml",
          "yarn-site.xml",
          "mapred-site.xml",
          "tez-site.xml",
          "hive-site.xml",
          "hiveserver2-site.xml");

  /** Hadoop parses the files when a value is first asked for. */
  private static final Configuration SITE = site();

  private StartupConfiguration() {}

  /** Returns the value at start-up of a key that the job has, and warns if the job's differs. */
  static Optional<String> valueOf(String key, Configuration job) {
    String asked = job.getRaw(key);
    Optional<String> raw =
        Optional.ofNullable(isFromCommandLine(key, job) ? asked : ofSpark("spark." + key))
            .or(() -> Optional.ofNullable(ofSpark("spark.hadoop." + key)))
            .or(() -> Optional.ofNullable(SITE.getRaw(key)));
    Optional<String> value = raw.map(text -> expand(key, text));
    if (!raw.equals(Optional.ofNullable(asked)) && !value.equals(Optional.ofNullable(asked))) {
      Log.warnOnce(
          "Pleat ignores "
              + key
              + " from SET, an option, a table or a program's Configuration, since it says where"
              + " native code is; set it in a site file, as an option of the JVM, or as spark.hadoop."
              + key
              + " when Spark starts");
    }
    return value;
  }

  // Hive runs Hadoop's tools, such as DistCp, with options that SQL can set.
  private static boolean isFromCommandLine(String key, Configuration job) {
    String[] sources = job.getPropertySources(key);
    return sources != null
        && sources.length > 0
        && COMMAND_LINE.equals(sources[0])
        && !TrustedProperties.hasHive();
  }

  // SQL could set the variables too, so they are not the job's.
  private static String expand(String key, String text) {
    if (!text.contains("${")) {
      return text;
    }
    Configuration variables = new Configuration(SITE);
    variables.setRestrictSystemProps(true);
    TrustedProperties.all().forEach(variables::set);
    System.getenv().forEach((name, value) -> variables.set("env." + name, value));
    variables.set(key, text);
    return variables.get(key);
  }

  /** Spark's SET changes a session's settings, and never those of its environment. */
  private static @Nullable String ofSpark(String key) {
    try {
      Class<?> type = Class.forName("org.apache.spark.SparkEnv");
      Object environment = type.getMethod("get").invoke(null);
      if (environment == null) {
        return null;
      }
      Object conf = type.getMethod("conf").invoke(environment);
      return (String)
          conf.getClass().getMethod("get", String.class, String.class).invoke(conf, key, null);
    } catch (ReflectiveOperationException | LinkageError e) {
      // This is not Spark.
      return null;
    }
  }

  private static Configuration site() {
    Configuration site = new Configuration(/* loadDefaults= */ false);
    // Not the thread's, which may be that of a session.
    site.setClassLoader(StartupConfiguration.class.getClassLoader());
    FILES.forEach(name -> site.addResource(name, /* restrictedParser= */ false));
    return site;
  }
}
