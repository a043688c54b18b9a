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
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.zlib.ZlibCompressor.CompressionLevel;

/**
 * Installs each {@link PageFormat} in a Parquet whose host offers no hook.
 *
 * <p>Parquet keeps its Hadoop codecs in the static map {@code CodecFactory.CODEC_BY_NAME}, and
 * makes one only for a key that is missing. The key is the stock codec's class name. From 1.14, and
 * in Iceberg, a level follows it after a colon, exactly as the user wrote it.
 */
public final class ParquetInstaller extends Installer {
  private static final String FACTORY = "hadoop.CodecFactory";
  private static final String CODEC_NAME = "hadoop.metadata.CompressionCodecName";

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
    List<String> written = new ArrayList<>();
    List<String> readOnly = new ArrayList<>();
    for (PageFormat format : PageFormat.values()) {
      String stockClass = stockClassOf(parquet, format.name());
      Map<DeflateLevel, InstalledCodec> byLevel = new EnumMap<>(DeflateLevel.class);
      for (Map.Entry<String, DeflateLevel> key : levelsByKeySuffix(format, usual).entrySet()) {
        InstalledCodec codec = byLevel.get(key.getValue());
        if (codec == null) {
          codec = newCodec(format, key.getValue(), slicer, stockClass);
          byLevel.put(key.getValue(), codec);
        }
        changes.put(cache, stockClass + key.getKey(), codec);
      }
      boolean writes = byLevel.get(usual) instanceof InstalledCodec.WrittenByPleat;
      checkInUse(parquet, format, writes);
      (writes ? written : readOnly).add(describe(format, usual));
    }
    return String.join(", ", written) + ", and reading " + String.join(", ", readOnly);
  }

  private InstalledCodec newCodec(
      PageFormat format, DeflateLevel level, PageSlicer slicer, String stockClass)
      throws ReflectiveOperationException {
    PageDecoder codec = format.newCodec(settings, level);
    if (codec instanceof PageEncoder) {
      return new InstalledCodec.WrittenByPleat(format, codec, (PageEncoder) codec, slicer);
    }
    // Not by ReflectionUtils, which would load JobConf and with it MapReduce's defaults.
    CompressionCodec stock =
        Class.forName(stockClass).asSubclass(CompressionCodec.class).getConstructor().newInstance();
    if (stock instanceof Configurable) {
      ((Configurable) stock).setConf(conf);
    }
    return new InstalledCodec.WrittenByStock(format, codec, stock, slicer);
  }

  private Map<String, DeflateLevel> levelsByKeySuffix(PageFormat format, DeflateLevel usual) {
    Map<String, DeflateLevel> levels = new HashMap<>(Map.of("", usual));
    if (format == PageFormat.GZIP) {
      LevelSpellings.all().forEach((typed, level) -> levels.put(":" + typed, level));
      String configured = conf.get(HadoopSettings.LEVEL);
      if (configured != null) {
        levels.put(":" + configured, usual);
      }
    }
    return levels;
  }

  private static String describe(PageFormat format, DeflateLevel usual) {
    String level = usual.name().replace("LEVEL_", "").toLowerCase(Locale.ROOT);
    return format == PageFormat.GZIP ? "GZIP (level " + level + " by default)" : format.name();
  }

  private static String stockClassOf(LibraryCopy parquet, String name)
      throws ReflectiveOperationException {
    return (String)
        parquet
            .type(CODEC_NAME)
            .getMethod("getHadoopCompressionCodecClassName")
            .invoke(parquet.staticField(CODEC_NAME, name));
  }

  private static void checkInUse(LibraryCopy parquet, PageFormat format, boolean writes)
      throws UnknownLibraryException, ReflectiveOperationException {
    Configuration trial = new Configuration(/* loadDefaults= */ false);
    checkInUse(parquet, trial, "getDecompressor", format.name());
    if (writes) {
      checkInUse(parquet, trial, "getCompressor", format.name());
      trial.set(HadoopSettings.LEVEL, CompressionLevel.BEST_SPEED.name());
      checkInUse(parquet, trial, "getCompressor", format.name());
    }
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
