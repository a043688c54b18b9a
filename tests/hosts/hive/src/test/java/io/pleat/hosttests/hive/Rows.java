package io.pleat.hosttests.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;

/** The rows that every table holds, and what a query of them must give. */
final class Rows {
  static final String COLUMNS = "(id INT, note STRING)";
  static final String TEXT = " ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t'";

  /** As Hive prints them, and as a text table stores them. */
  static final List<String> ALL = generate(30_000);

  private Rows() {}

  /** Makes the plain text table {@code source}. */
  static void createSource(Hive hive, Installation installation) throws IOException {
    Path folder = Files.createDirectories(installation.table("source"));
    Files.write(folder.resolve("rows"), ALL);
    hive.run("CREATE TABLE source " + COLUMNS + TEXT);
  }

  /** A query that needs a job, and every byte of the table. */
  static String digestQuery(String table) {
    return "SELECT count(*), sum(crc32(concat(id, '\\t', note))) FROM " + table;
  }

  static String digestOf(List<String> rows) {
    return rows.size() + "\t" + rows.stream().mapToLong(Rows::crc32).sum();
  }

  /** The lines of a file, by the JDK's gzip. */
  static List<String> gunzip(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return List.of(new String(in.readAllBytes(), UTF_8).split("\n"));
    }
  }

  private static long crc32(String row) {
    CRC32 crc = new CRC32();
    crc.update(row.getBytes(UTF_8));
    return crc.getValue();
  }

  private static List<String> generate(int count) {
    Random random = new Random(1);
    List<String> words =
        random.ints(500, 0, 1 << 30).mapToObj(n -> Integer.toString(n, 36)).collect(toList());
    return IntStream.range(0, count)
        .mapToObj(
            id ->
                id
                    + "\t"
                    + random.ints(16, 0, words.size()).mapToObj(words::get).collect(joining(" ")))
        .collect(toList());
  }
}
