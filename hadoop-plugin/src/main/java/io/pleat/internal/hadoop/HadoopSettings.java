package io.pleat.internal.hadoop;

import io.pleat.internal.log.Log;
import io.pleat.internal.lz4.HadoopLz4Framing;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Reads Pleat's settings, and the host's own level, from Hadoop's configuration. */
public final class HadoopSettings {
  /** The key of the host's own level. */
  public static final String LEVEL = "zlib.compress.level";

  private static final String STRATEGY = "zlib.compress.strategy";
  private static final String DEFAULT_STRATEGY = "DEFAULT_STRATEGY";
  private static final String LZ4_BUFFER_SIZE = "io.compression.codec.lz4.buffersize";
  private static final String LZ4_HC = "io.compression.codec.lz4.use.lz4hc";

  /** Hadoop's names for zlib's levels, from -1 up. */
  private static final List<String> LEVEL_NAMES =
      List.of(
          "DEFAULT_COMPRESSION",
          "NO_COMPRESSION",
          "BEST_SPEED",
          "TWO",
          "THREE",
          "FOUR",
          "FIVE",
          "SIX",
          "SEVEN",
          "EIGHT",
          "BEST_COMPRESSION");

  private HadoopSettings() {}

  /**
   * Reads each setting from the configuration, else from a system property. It walks every entry,
   * so keep the result.
   *
   * @throws IllegalArgumentException if a value is not valid
   */
  public static Settings of(Configuration conf) {
    return Settings.from(entriesOf(conf), "");
  }

  /** The entries that may be meant for Pleat. Those that name code have their start-up values. */
  public static Map<String, String> entriesOf(Configuration conf) {
    Map<String, String> entries = new HashMap<>();
    for (Map.Entry<String, String> entry : conf) {
      String key = entry.getKey();
      if (Settings.KEYS_OF_CODE.contains(key)) {
        StartupConfiguration.valueOf(key, conf).ifPresent(value -> entries.put(key, value));
      } else if (key.toLowerCase(Locale.ROOT).contains("pleat.")) {
        // Only get() expands ${variables}.
        entries.put(key, conf.get(key, entry.getValue()));
      }
    }
    return entries;
  }

  /**
   * Returns Pleat's level if it is set, else the host's, else the default.
   *
   * @throws IllegalArgumentException if the host's level is needed and is not valid
   */
  public static DeflateLevel deflateLevel(Settings settings, Configuration conf) {
    String strategy = conf.getTrimmed(STRATEGY, DEFAULT_STRATEGY);
    if (!strategy.equalsIgnoreCase(DEFAULT_STRATEGY)) {
      Log.warnOnce(
          "Pleat ignores " + STRATEGY + "=" + strategy + "; its encoders have only levels");
    }
    return settings.deflateLevel().orElseGet(() -> zlibLevel(conf.get(LEVEL, "-1")));
  }

  /** The buffer size of Hadoop's {@code Lz4Codec}, whose readers refuse larger blocks. */
  public static int lz4BufferSize(Configuration conf) {
    if (conf.getBoolean(LZ4_HC, false)) {
      Log.warnOnce("Pleat ignores " + LZ4_HC + "; for smaller files use PleatGzipCodec");
    }
    return conf.getInt(LZ4_BUFFER_SIZE, HadoopLz4Framing.DEFAULT_BUFFER_SIZE);
  }

  /**
   * Reads a value of {@code zlib.compress.level}: Hadoop's name for a level, zlib's number, or
   * {@code fast}.
   *
   * @throws IllegalArgumentException if it is none of these
   */
  public static DeflateLevel zlibLevel(String text) {
    String value = text.strip().toUpperCase(Locale.ROOT);
    if (value.matches("-1|[0-9]")) {
      return DeflateLevel.ofZlib(Integer.parseInt(value));
    }
    if (value.equals("FAST")) {
      return DeflateLevel.FAST;
    }
    if (LEVEL_NAMES.contains(value)) {
      return DeflateLevel.ofZlib(LEVEL_NAMES.indexOf(value) - 1);
    }
    String valid = String.join(", ", LEVEL_NAMES) + ", fast and -1 to 9";
    throw new IllegalArgumentException(
        LEVEL + " cannot be '" + text + "'; the valid values are " + valid);
  }
}
