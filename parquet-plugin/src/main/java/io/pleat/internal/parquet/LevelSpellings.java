package io.pleat.internal.parquet;

import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.settings.DeflateLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.io.compress.zlib.ZlibCompressor.CompressionLevel;

/**
 * The ways in which users write a value of {@code zlib.compress.level}.
 *
 * <p>Parquet looks up its codec by the value exactly as it was typed, in a {@code HashMap} that can
 * be neither replaced nor asked to ignore case. A spelling that has no entry gets the stock codec.
 */
final class LevelSpellings {
  private static final Pattern WORD_START = Pattern.compile("(^|_).");

  private LevelSpellings() {}

  /** Each name and number in four letter cases, with and without a space on either side. */
  static Map<String, DeflateLevel> all() {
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
          levels.put(spaced, level);
        }
      }
    }
    return levels;
  }
}
