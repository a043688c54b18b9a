package io.pleat.benchmarks.jobs.spark;

import java.util.SplittableRandom;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.examples.RandomTextWriter;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Lines like the records of Hadoop's RandomTextWriter, of its thousand words. */
final class RandomText {
  /** A key of 5 to 9 words and a value of 10 to 99 take about 660 bytes. */
  private static final int[][] WORDS_IN_FIELDS = {{5, 10}, {10, 100}};

  private RandomText() {}

  static Dataset<Row> lines(SparkSession spark, long count, int parts)
      throws IllegalAccessException {
    String[] words = (String[]) FieldUtils.readStaticField(RandomTextWriter.class, "words", true);
    return spark
        .range(0, count, 1, parts)
        .map((MapFunction<Long, String>) number -> line(words, number), Encoders.STRING())
        .toDF();
  }

  private static String line(String[] words, long number) {
    SplittableRandom random = new SplittableRandom(number);
    StringBuilder line = new StringBuilder();
    for (int[] range : WORDS_IN_FIELDS) {
      line.append(line.length() == 0 ? "" : "\t");
      for (int left = random.nextInt(range[0], range[1]); left > 0; left--) {
        line.append(words[random.nextInt(words.length)]).append(' ');
      }
    }
    return line.toString();
  }
}
