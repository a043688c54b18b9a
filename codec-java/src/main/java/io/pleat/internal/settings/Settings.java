package io.pleat.internal.settings;

import static java.util.stream.Collectors.joining;

import io.pleat.internal.log.Log;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of one codec: each from the host's configuration, else from a system property. */
public final class Settings {
  private static final String NAMESPACE = "pleat.";
  private static final String COMPRESSOR = "pleat.compressor";
  private static final String CPU = "pleat.cpu";
  private static final List<String> KEYS = List.of(COMPRESSOR, CPU);

  private final Compressor compressor;
  private final Optional<CpuLevel> cpuCeiling;

  private Settings(Map<String, String> host, String hostPrefix) {
    compressor = choose(Compressor.class, COMPRESSOR, host, hostPrefix).orElse(Compressor.LZ4);
    cpuCeiling = choose(CpuLevel.class, CPU, host, hostPrefix);
  }

  /**
   * Reads the settings, and warns once of each key in Pleat's namespace that is not one.
   *
   * @param host the host's configuration, in which keys that are not Pleat's are ignored
   * @param hostPrefix what the host puts before {@code pleat.}, such as {@code spark.}
   * @throws IllegalArgumentException if a value is not valid
   */
  public static Settings from(Map<String, String> host, String hostPrefix) {
    warnOfUnknownKeys(host.keySet(), hostPrefix);
    warnOfUnknownKeys(System.getProperties().stringPropertyNames(), "");
    return new Settings(host, hostPrefix);
  }

  /** Reads the settings where there is no host. */
  public static Settings fromSystemProperties() {
    return from(Map.of(), "");
  }

  /** What compresses the bytes that are not columns. */
  public Compressor compressor() {
    return compressor;
  }

  /** The highest instruction set to use; empty for the best that the CPU has. */
  public Optional<CpuLevel> cpuCeiling() {
    return cpuCeiling;
  }

  private static <T extends Enum<T>> Optional<T> choose(
      Class<T> type, String key, Map<String, String> host, String hostPrefix) {
    String hostKey = hostPrefix + key;
    String hostValue = host.get(hostKey);
    if (hostValue != null) {
      return Optional.of(Choices.parse(type, hostKey, hostValue));
    }
    return Optional.ofNullable(System.getProperty(key)).map(text -> Choices.parse(type, key, text));
  }

  // Only a warning, so that a configuration written for a newer Pleat still starts an older one.
  private static void warnOfUnknownKeys(Iterable<String> keys, String prefix) {
    String namespace = prefix + NAMESPACE;
    for (String key : keys) {
      boolean meantForPleat = key.strip().regionMatches(true, 0, namespace, 0, namespace.length());
      if (meantForPleat && KEYS.stream().noneMatch(known -> key.equals(prefix + known))) {
        String valid = KEYS.stream().map(known -> prefix + known).collect(joining(", "));
        Log.warnOnce("Pleat ignores the unknown setting '" + key + "'; its settings are " + valid);
      }
    }
  }
}
