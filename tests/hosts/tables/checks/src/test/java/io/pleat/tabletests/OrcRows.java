package io.pleat.tabletests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.CRC32;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

/** Writes sample rows as ORC, and reads any ORC file, with ORC's own classes. */
final class OrcRows {
  static final int COUNT = 30_000;

  private static final String SCHEMA = "struct<id:bigint,note:string,noise:double,never:bigint>";

  private OrcRows() {}

  /** Half of the noise compresses, so that one stream has chunks of both kinds. */
  static Path write(Path folder, OrcFile.WriterOptions options) throws IOException {
    Path file = Files.createTempDirectory(folder, "table-").resolve("rows.orc");
    TypeDescription schema = TypeDescription.fromString(SCHEMA);
    Random random = new Random(1);
    try (Writer writer = OrcFile.createWriter(Hadoop.path(file), options.setSchema(schema))) {
      VectorizedRowBatch batch = schema.createRowBatch(1000);
      for (int id = 0; id < COUNT; id++) {
        int row = batch.size++;
        ((LongColumnVector) batch.cols[0]).vector[row] = id;
        byte[] note = ("note " + id + " of " + random.nextInt(40)).getBytes(UTF_8);
        ((BytesColumnVector) batch.cols[1]).setVal(row, note);
        ((DoubleColumnVector) batch.cols[2]).vector[row] =
            id / 5000 % 2 == 0 ? Double.longBitsToDouble(random.nextLong() & ~(1L << 62)) : id % 9;
        batch.cols[3].noNulls = false;
        batch.cols[3].isNull[row] = true;
        if (batch.size == batch.getMaxSize()) {
          writer.addRowBatch(batch);
          batch.reset();
        }
      }
    }
    return file;
  }

  /** The number of rows and a checksum of their text, since some files have millions. */
  static String summaryOf(Path file, OrcFile.ReaderOptions options) throws IOException {
    CRC32 checksum = new CRC32();
    long count = 0;
    try (Reader reader = OrcFile.createReader(Hadoop.path(file), options);
        RecordReader rows = reader.rows()) {
      VectorizedRowBatch batch = reader.getSchema().createRowBatch();
      StringBuilder text = new StringBuilder();
      while (rows.nextBatch(batch)) {
        for (ColumnVector column : batch.cols) {
          for (int row = 0; row < batch.size; row++) {
            column.stringifyValue(text.append(','), row);
          }
        }
        checksum.update(text.toString().getBytes(UTF_8));
        text.setLength(0);
        count += batch.size;
      }
    }
    return count + " rows, CRC " + checksum.getValue();
  }
}
