package io.pleat.spark;

import io.pleat.internal.log.Log;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.SparkConf;
import scala.Tuple2;

/** Makes a codec's framing from Spark's configuration. */
final class CodecStart {
  private static final String PLUGIN = "spark.plugins=io.pleat.spark.PleatPlugin";

  /** Settings that mean something in other hosts, and what does the same in Spark. */
  private static final Map<String, String> REPLACEMENTS =
      Map.of(
          "spark.pleat.gzip.bgzf", "spark.hadoop.pleat.gzip.bgzf",
          "spark.pleat.tables", PLUGIN,
          "spark.hadoop.pleat.tables", PLUGIN);

  private CodecStart() {}

  static <T extends Framing> T framingOf(
      Class<?> codec, SparkConf conf, Function<Settings, T> maker) {
    try {
      return maker.apply(settingsOf(conf, Map.of()));
    } catch (IllegalArgumentException | IllegalStateException e) {
      // Spark reports an InvocationTargetException without a message, with this far down its trace.
      Log.warnOnce(codec.getSimpleName() + " cannot start: " + e.getMessage());
      throw e;
    }
  }

  /** The defaults are for what Spark's configuration lacks, and have no prefix. */
  static Settings settingsOf(SparkConf conf, Map<String, String> defaults) {
    REPLACEMENTS.forEach(
        (key, replacement) -> {
          if (conf.contains(key)) {
            Log.warnOnce(key + " has no effect; set " + replacement);
          }
        });
    Map<String, String> entries = new HashMap<>();
    defaults.forEach((key, value) -> entries.put("spark." + key, value));
    for (Tuple2<String, String> entry : conf.getAll()) {
      entries.put(entry._1(), entry._2());
    }
    return Settings.from(entries, "spark.");
  }
}
