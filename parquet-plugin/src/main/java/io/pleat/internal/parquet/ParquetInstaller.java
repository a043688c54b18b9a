package io.pleat.internal.parquet;

import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.installer.Installation;
import io.pleat.internal.installer.Installer;
import io.pleat.internal.installer.LibraryCopy;
import io.pleat.internal.installer.UnknownLibraryException;
import io.pleat.internal.installer.Versions;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.zlib.ZlibCompressor.CompressionLevel;

/**
 * Installs Pleat's GZIP, LZ4_RAW and LZ4 in a Parquet whose host offers no hook.
 *
 * <p>Parquet keeps its Hadoop codecs in the static map {@code CodecFactory.CODEC_BY_NAME}, and
 * makes one only for a key that is missing. The key is the stock codec's class name. From 1.14, and
 * in Iceberg, a level follows it after a colon, exactly as the user wrote it.
 */
public final class ParquetInstaller extends Installer {
  private static final String FACTORY = "hadoop.CodecFactory";
  private static final String CODEC_NAME = "hadoop.metadata.CompressionCodecName";

  private static final Pattern WORD_START = Pattern.compile("(^|_).");
  private static final Versions KNOWN = new Versions("1.13", "1.18");

  private final Settings settings;
  private final Configuration conf;

  /**
   * Changes and loads nothing yet.
   *
   * @param conf the application's, whose {@code zlib.compress.level} applies where Parquet passes
   *     on no level, as 1.13 never does
   */
  public ParquetInstaller(Settings settings, Configuration conf) {
    super(
        FACTORY,
        Map.of(
            "org.apache.parquet",
            "Parquet",
            "org.apache.iceberg.shaded.org.apache.parquet",
            "Iceberg's Parquet"));
    this.settings = settings;
    this.conf = conf;
  }

  /** Installs in every Parquet that the loader sees, and returns their names. Never throws. */
  public static List<String> install(Settings settings, ClassLoader loader) {
    return new ParquetInstaller(settings, new Configuration()).installForGood(loader);
  }

  @Override
  protected String installIn(LibraryCopy parquet, Installation changes)
      throws UnknownLibraryException, ReflectiveOperationException {
    KNOWN.check((String) parquet.staticField("Version", "VERSION_NUMBER"));
    Object cache = parquet.staticField(FACTORY, "CODEC_BY_NAME");
    DeflateLevel usual = HadoopSettings.deflateLevel(settings, conf);
    PageSlicer slicer = new PageSlicer(parquet);
    String stockGzip = stockClassOf(parquet, "GZIP");
    Map<DeflateLevel, CompressionCodec> gzip = new EnumMap<>(DeflateLevel.class);
    for (Map.Entry<String, DeflateLevel> key : levelsByKeySuffix(usual).entrySet()) {
      changes.put(
          cache,
          stockGzip + key.getKey(),
          gzip.computeIfAbsent(
              key.getValue(), level -> InstalledCodec.of(new GzipFormat(settings, level), slicer)));
    }
    changes.put(
        cache,
        stockClassOf(parquet, "LZ4_RAW"),
        InstalledCodec.of(new Lz4RawFormat(settings), slicer));
    changes.put(
        cache,
        stockClassOf(parquet, "LZ4"),
        InstalledCodec.of(new OldLz4Format(settings), slicer, conf));

    checkInUse(parquet);
    String level = usual.name().replace("LEVEL_", "").toLowerCase(Locale.ROOT);
    return "GZIP (level " + level + " by default), LZ4_RAW, and reading LZ4";
  }

  /** A key that is missing would give the stock codec, so this holds every likely spelling. */
  private Map<String, DeflateLevel> levelsByKeySuffix(DeflateLevel usual) {
    List<String> names = new ArrayList<>(List.of("FAST"));
    Arrays.stream(CompressionLevel.values()).map(Enum::name).forEach(names::add);
    IntStream.rangeClosed(-1, 9).mapToObj(Integer::toString).forEach(names::add);

    Map<String, DeflateLevel> levels = new HashMap<>();
    for (String name : names) {
      DeflateLevel level = HadoopSettings.zlibLevel(name);
      String lower = name.toLowerCase(Locale.ROOT);
      String capitalized = name.charAt(0) + lower.substring(1);
      String eachWord =
          WORD_START.matcher(lower).replaceAll(it -> it.group().toUpperCase(Locale.ROOT));
      for (String typed : List.of(name, lower, capitalized, eachWord)) {
        for (String spaced : List.of(typed, " " + typed, typed + " ", " " + typed + " ")) {
          levels.put(":" + spaced, level);
        }
      }
    }
    levels.put("", usual);
    String configured = conf.get(HadoopSettings.LEVEL);
    if (configured != null) {
      levels.put(":" + configured, usual);
    }
    return levels;
  }

  private static String stockClassOf(LibraryCopy parquet, String name)
      throws ReflectiveOperationException {
    return (String)
        parquet
            .type(CODEC_NAME)
            .getMethod("getHadoopCompressionCodecClassName")
            .invoke(parquet.staticField(CODEC_NAME, name));
  }

  private static void checkInUse(LibraryCopy parquet)
      throws UnknownLibraryException, ReflectiveOperationException {
    Configuration trial = new Configuration(/* loadDefaults= */ false);
    for (String name : List.of("GZIP", "LZ4_RAW", "LZ4")) {
      checkInUse(parquet, trial, "getDecompressor", name);
    }
    checkInUse(parquet, trial, "getCompressor", "LZ4_RAW");
    checkInUse(parquet, trial, "getCompressor", "GZIP");
    trial.set(HadoopSettings.LEVEL, CompressionLevel.BEST_SPEED.name());
    checkInUse(parquet, trial, "getCompressor", "GZIP");
  }

  /** Asks Parquet as a reader or writer does, and looks for Pleat's codec in what it returns. */
  private static void checkInUse(
      LibraryCopy parquet, Configuration conf, String getter, String name)
      throws UnknownLibraryException, ReflectiveOperationException {
    Class<?> type = parquet.type(FACTORY);
    Object factory = type.getConstructor(Configuration.class, int.class).newInstance(conf, 0);
    try {
      Object given =
          type.getMethod(getter, parquet.type(CODEC_NAME))
              .invoke(factory, parquet.staticField(CODEC_NAME, name));
      for (Field field : given.getClass().getDeclaredFields()) {
        field.setAccessible(true);
        if (field.get(given) instanceof InstalledCodec) {
          return;
        }
      }
      throw new UnknownLibraryException("its " + getter + "(" + name + ") ignores Pleat's codec");
    } finally {
      type.getMethod("release").invoke(factory);
    }
  }
}
