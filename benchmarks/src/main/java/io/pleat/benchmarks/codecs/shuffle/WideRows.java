package io.pleat.benchmarks.codecs.shuffle;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.codegen.UnsafeRowWriter;
import org.apache.spark.unsafe.types.UTF8String;

/** Seeded shuffles whose columns are all alike, for widths at which a block holds few rows. */
enum WideRows {
  DOUBLES,
  INTEGERS,
  SPARSE,
  LABELS,
  TEXT;

  /** Writes at least so many bytes of rows into a folder, and returns the file. */
  Path write(int columns, int size, Path folder) throws IOException {
    Random random = new Random(columns);
    UnsafeRowWriter writer = new UnsafeRowWriter(columns);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    while (out.size() < size) {
      writer.reset();
      writer.zeroOutNullBytes();
      for (int column = 0; column < columns; column++) {
        writeField(writer, column, random);
      }
      byte[] row = writer.getRow().getBytes();
      out.writeInt(row.length);
      out.write(row);
    }
    String name = columns + "-" + name().toLowerCase(Locale.ROOT) + ".rows";
    return Files.write(folder.resolve(name), bytes.toByteArray());
  }

  private void writeField(UnsafeRowWriter writer, int column, Random random) {
    if (this == DOUBLES) {
      writer.write(column, random.nextDouble());
    } else if (this == SPARSE && random.nextInt(50) > 0) {
      writer.setNullAt(column);
    } else if (this == SPARSE || this == INTEGERS) {
      writer.write(column, random.nextInt(1000));
    } else {
      String text =
          this == LABELS
              ? word(random.nextInt(5))
              : Stream.generate(() -> word(random.nextInt(1 + random.nextInt(500))))
                  .limit(3 + random.nextInt(6))
                  .collect(joining(" "));
      writer.write(column, UTF8String.fromString(text));
    }
  }

  private static String word(int number) {
    return Long.toString(((number + 1) * 0x9E3779B97F4A7C15L) >>> (20 + number % 30), 36);
  }
}
