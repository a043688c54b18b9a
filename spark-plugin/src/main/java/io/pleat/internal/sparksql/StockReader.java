package io.pleat.internal.sparksql;

import io.pleat.internal.metrics.ScanFallback;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.apache.spark.sql.execution.datasources.RecordReaderIterator;
import org.apache.spark.sql.execution.datasources.parquet.VectorizedParquetRecordReader;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/**
 * What Spark's own reader has settled once it is open: which of the file's columns it would read,
 * in which calendar, and which row groups and pages its filters have left. The scan starts from
 * these, so it agrees with every setting and version, and costs no further request. Spark keeps
 * them in private fields. As a file, this lends out the reader's stream.
 */
final class StockReader implements InputFile, Closeable {
  /** The scan decodes only the pages of its ranges, but fetches those before them too. */
  private static final int FEW_ROWS_DIVISOR = 8;

  final Configuration conf;

  /** With only the row groups that are to be read. */
  final ParquetMetadata footer;

  /** For each of those, the rows at which its ranges start and end. */
  final List<long[]> ranges = new ArrayList<>();

  /** A field for each of the query's, under the file's name for it. The file may lack some. */
  final MessageType columns;

  /** The query's columns, and then the partition's values. */
  final ColumnarBatch batch;

  final boolean returnsBatches;
  final boolean shiftsInt96;
  final boolean rebasesInt96;
  final boolean rebasesDatesAndTimestamps;

  private final Closeable opened;
  private final HadoopInputFile file;
  private final SeekableInputStream stream;

  StockReader(Object rows) throws Declined, ReflectiveOperationException {
    Object reader = rows instanceof RecordReaderIterator ? Internals.read(rows, "rowReader") : null;
    if (!(reader instanceof VectorizedParquetRecordReader)) {
      throw new Declined(ScanFallback.SETTING);
    }
    opened = (Closeable) rows;
    columns = Internals.read(MessageType.class, reader, "requestedSchema");
    batch = ((VectorizedParquetRecordReader) reader).resultBatch();
    returnsBatches = Internals.read(Boolean.class, reader, "returnColumnarBatch");
    shiftsInt96 = Internals.read(reader, "convertTz") != null;
    rebasesInt96 = rebases(reader, "int96RebaseMode");
    rebasesDatesAndTimestamps = rebases(reader, "datetimeRebaseMode");

    ParquetFileReader parquet = Internals.read(ParquetFileReader.class, reader, "reader", "reader");
    file = Internals.read(HadoopInputFile.class, parquet, "file");
    stream = Internals.read(SeekableInputStream.class, parquet, "f");
    conf = file.getConfiguration();
    footer = new ParquetMetadata(parquet.getFileMetaData(), parquet.getRowGroups());
    if (parquet.getFilteredRecordCount() < parquet.getRecordCount() / FEW_ROWS_DIVISOR) {
      throw new Declined(ScanFallback.LOOKUP);
    }
    findRanges(parquet);
  }

  /** A reader that fails on early values counts too. */
  private static boolean rebases(Object reader, String mode) throws ReflectiveOperationException {
    return !Internals.read(String.class, reader, mode).equals("CORRECTED");
  }

  private void findRanges(ParquetFileReader parquet) throws ReflectiveOperationException {
    // Counting makes it work out the ranges, where page indexes apply.
    long expected = parquet.getFilteredRecordCount();
    List<?> byGroup = Internals.read(List.class, parquet, "blockRowRanges");
    long found = 0;
    for (BlockMetaData group : footer.getBlocks()) {
      Object chosen = byGroup.get(ranges.size());
      long[] edges = chosen == null ? new long[] {0, group.getRowCount()} : edgesOf(chosen);
      for (int i = 0; i < edges.length; i += 2) {
        found += edges[i + 1] - edges[i];
      }
      ranges.add(edges);
    }
    if (found != expected) {
      throw new IllegalStateException("this version of Parquet chooses its rows in an unknown way");
    }
  }

  private static long[] edgesOf(Object rowRanges) throws ReflectiveOperationException {
    List<?> list = Internals.read(List.class, rowRanges, "ranges");
    long[] edges = new long[2 * list.size()];
    for (int i = 0; i < list.size(); i++) {
      edges[2 * i] = Internals.read(Long.class, list.get(i), "from");
      edges[2 * i + 1] = Internals.read(Long.class, list.get(i), "to") + 1;
    }
    return edges;
  }

  @Override
  public long getLength() {
    return file.getLength();
  }

  @Override
  public SeekableInputStream newStream() {
    return new DelegatingSeekableInputStream(stream) {
      @Override
      public long getPos() throws IOException {
        return stream.getPos();
      }

      @Override
      public void seek(long position) throws IOException {
        stream.seek(position);
      }

      // Spark's reader may yet need it.
      @Override
      public void close() {}
    };
  }

  @Override
  public void close() throws IOException {
    opened.close();
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
