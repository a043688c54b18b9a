package io.pleat.internal.settings;

import io.pleat.internal.log.Log;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The system properties that may say where native code is. Hive's {@code SET system:} lets SQL
 * change any property, so a JVM that has Hive trusts only those that it was started with.
 */
public final class TrustedProperties {
  private static final String HIVES_SET =
      "/org/apache/hadoop/hive/ql/processors/SetProcessor.class";
  private static final boolean HAS_HIVE = TrustedProperties.class.getResource(HIVES_SET) != null;

  private TrustedProperties() {}

  /** Whether this JVM may run Hive's SQL. */
  public static boolean hasHive() {
    return HAS_HIVE;
  }

  /** Returns a property, and warns once if it has a later value that is not trusted. */
  public static @Nullable String get(String key) {
    String current = System.getProperty(key);
    if (current == null || !HAS_HIVE) {
      return current;
    }
    String atStart = AtStart.PROPERTIES.get(key);
    if (!current.equals(atStart)) {
      Log.warnOnce(
          "Pleat ignores a change to the system property "
              + key
              + ", since Hive lets SQL make one; give it to the JVM with -D");
    }
    return atStart;
  }

  /** Returns them all. */
  public static Map<String, String> all() {
    if (HAS_HIVE) {
      return AtStart.PROPERTIES;
    }
    Map<String, String> all = new HashMap<>();
    for (String key : System.getProperties().stringPropertyNames()) {
      all.put(key, System.getProperty(key, ""));
    }
    return all;
  }

  private static final class AtStart {
    static final Map<String, String> PROPERTIES = read();

    private static Map<String, String> read() {
      // The two defaults that paths are made of. The native library runs only on Linux.
      Map<String, String> properties = new HashMap<>(Map.of("java.io.tmpdir", "/tmp"));
      ProcessHandle.current().info().user().ifPresent(user -> properties.put("user.name", user));
      for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
        if (argument.startsWith("-D")) {
          String[] parts = argument.substring("-D".length()).split("=", 2);
          properties.put(parts[0], parts.length == 2 ? parts[1] : "");
        }
      }
      return Map.copyOf(properties);
    }
  }
}
