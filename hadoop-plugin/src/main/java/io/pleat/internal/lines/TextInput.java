package io.pleat.internal.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.pleat.internal.hadoop.FramedCodec;
import io.pleat.internal.log.Log;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** What the input formats of Hadoop's two APIs share. */
public final class TextInput {
  private static final String DELIMITER = "textinputformat.record.delimiter";

  private TextInput() {}

  /** Says which of a job's files, being larger than a split, may be cut. */
  public static Predicate<Path> splittableFiles(Configuration conf) {
    CompressionCodecFactory codecs = new CompressionCodecFactory(conf);
    SplitSurvey survey = new SplitSurvey(conf);
    return file -> {
      CompressionCodec codec = codecs.getCodec(file);
      return codec == null
          || codec instanceof SplittableCompressionCodec
          || (isGzip(codec) && allowsSplitting(conf) && survey.canSplit(file));
    };
  }

  /** A copy of the job's configuration, with which Hadoop's line reader reads a split. */
  public static JobConf confForReader(Configuration conf) {
    JobConf copy = new JobConf(conf);
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(new Path("file.gz"));
    if (codec != null && isGzip(codec)) {
      layoutOf(conf).settingsOver(conf).forEach(copy::set);
    }
    return copy;
  }

  /** The delimiter as {@code TextInputFormat} gives it to its reader; null for the default. */
  public static byte @Nullable [] delimiterOf(Configuration conf) {
    String delimiter = conf.get(DELIMITER);
    return delimiter == null ? null : delimiter.getBytes(UTF_8);
  }

  /** A user's own codec for the extension, which may decrypt it, say, is not replaced. */
  private static boolean isGzip(CompressionCodec codec) {
    return codec.getClass() == GzipCodec.class
        || (codec instanceof FramedCodec && codec.getDefaultExtension().equals(".gz"));
  }

  private static boolean allowsSplitting(Configuration conf) {
    if (!layoutOf(conf).isSplittable()) {
      Log.warnOnce(
          "Pleat reads each .gz file in one task, because the first byte of "
              + DELIMITER
              + " occurs in it again, so that a task could not tell where a line starts");
      return false;
    }
    // Hive's fetch task drops a table's header and footer from every split that has lines.
    return Stream.of("skip.header.line.count", "skip.footer.line.count")
        .allMatch(key -> conf.getTrimmed(key, "0").matches("0*"));
  }

  private static LineLayout layoutOf(Configuration conf) {
    return new LineLayout(requireNonNullElse(delimiterOf(conf), new byte[0]), /* header= */ false);
  }
}
