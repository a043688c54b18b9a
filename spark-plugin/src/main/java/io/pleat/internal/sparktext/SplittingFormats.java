package io.pleat.internal.sparktext;

import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.csv.CSVFileFormat;
import org.apache.spark.sql.execution.datasources.json.JsonFileFormat;
import org.apache.spark.sql.execution.datasources.text.TextFileFormat;
import scala.collection.immutable.Map;

/** Spark's three formats of lines, changed only so that of their {@code .gz} files some split. */
final class SplittingFormats {
  /** By Spark's exact class, since a subclass may read in another way. Each takes those files. */
  static final java.util.Map<Class<?>, Function<Set<Path>, FileFormat>> BY_STOCK_CLASS =
      java.util.Map.of(
          TextFileFormat.class, SplittingText::new,
          CSVFileFormat.class, SplittingCsv::new,
          JsonFileFormat.class, SplittingJson::new);

  private SplittingFormats() {}

  static boolean isGzip(Path file) {
    return file.getName().toLowerCase(Locale.ROOT).endsWith(".gz");
  }

  private static boolean allows(Set<Path> chosen, Path file) {
    // A plan that was made for explain() may be run for a checkpoint.
    return !isGzip(file) || (chosen.contains(file) && !PartitionDependence.callerKeepsPartitions());
  }

  // Spark 4 sends the format to the executors, which have no use for the files.

  private static final class SplittingText extends TextFileFormat {
    private final transient Set<Path> chosen;

    SplittingText(Set<Path> chosen) {
      this.chosen = chosen;
    }

    @Override
    public boolean isSplitable(SparkSession session, Map<String, String> options, Path file) {
      return allows(chosen, file) && super.isSplitable(session, options, file);
    }
  }

  private static final class SplittingCsv extends CSVFileFormat {
    private final transient Set<Path> chosen;

    SplittingCsv(Set<Path> chosen) {
      this.chosen = chosen;
    }

    @Override
    public boolean isSplitable(SparkSession session, Map<String, String> options, Path file) {
      return allows(chosen, file) && super.isSplitable(session, options, file);
    }
  }

  private static final class SplittingJson extends JsonFileFormat {
    private final transient Set<Path> chosen;

    SplittingJson(Set<Path> chosen) {
      this.chosen = chosen;
    }

    @Override
    public boolean isSplitable(SparkSession session, Map<String, String> options, Path file) {
      return allows(chosen, file) && super.isSplitable(session, options, file);
    }
  }
}
