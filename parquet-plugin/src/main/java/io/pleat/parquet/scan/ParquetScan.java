package io.pleat.parquet.scan;

import io.pleat.columns.ColumnKernels;
import io.pleat.internal.hadoop.HadoopSettings;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads chosen flat columns of a Parquet file, in batches of the rows that pass all conditions, in
 * the file's order. It is for one thread.
 */
public final class ParquetScan implements Closeable {
  private static final String VERIFY_CHECKSUMS = "parquet.page.verify-checksum.enabled";
  private static final String USE_STATISTICS = "parquet.filter.stats.enabled";

  private final InputFile file;
  private final SeekableInputStream stream;
  private final Decompressors decompressors;
  private final Iterator<BlockMetaData> rowGroups;
  private final @Nullable Iterator<long[]> chosenRanges;
  private final boolean usesStatistics;
  private final Map<String, ColumnCursor> cursors = new LinkedHashMap<>();
  private final List<ColumnCursor> outputs = new ArrayList<>();
  private final Set<ColumnCursor> filtered = new LinkedHashSet<>();
  private final List<BatchColumn> batch = new ArrayList<>();
  private final Bits selection = new Bits();
  private long rowsInGroup;
  private long rowsPassed;

  // Of the row group: the rows at which ranges start and end in turns, and the next of those.
  private long[] edges = {};
  private int nextEdge;
  private int rows;
  private String columnAtWork = "";
  private boolean isOver;

  private ParquetScan(
      InputFile file, ParquetMetadata footer, @Nullable List<long[]> ranges, Configuration conf)
      throws IOException {
    this.file = file;
    rowGroups = footer.getBlocks().iterator();
    chosenRanges = ranges == null ? null : checked(ranges, footer.getBlocks()).iterator();
    usesStatistics = ranges == null && conf.getBoolean(USE_STATISTICS, true);
    decompressors = new Decompressors(conf);
    stream = file.newStream();
  }

  /**
   * Scans a whole file. A condition's column need not be among the chosen ones.
   *
   * @param conf gives {@code pleat.*}, Parquet's own switches and whatever its codecs need
   * @throws IllegalArgumentException if a column is missing, nested, encrypted or chosen twice, or
   *     a condition's value does not suit its column
   */
  public static ParquetScan open(
      InputFile file, Configuration conf, List<String> columns, List<Condition> conditions)
      throws IOException {
    try (ParquetFileReader reader =
        ParquetFileReader.open(file, HadoopReadOptions.builder(conf).build())) {
      return open(file, reader.getFooter(), conf, columns, conditions);
    }
  }

  /** Scans the row groups in a footer, which parquet-java can read for just a range of the file. */
  public static ParquetScan open(
      InputFile file,
      ParquetMetadata footer,
      Configuration conf,
      List<String> columns,
      List<Condition> conditions)
      throws IOException {
    return new ParquetScan(file, footer, null, conf).planned(footer, conf, columns, conditions);
  }

  /**
   * Scans ranges of rows that the caller has chosen, by page indexes for example. It consults no
   * statistics.
   *
   * @param ranges for each row group of the footer, the first row and the row after the last of
   *     each of its ranges, counted from the row group's start and in ascending order
   */
  public static ParquetScan open(
      InputFile file,
      ParquetMetadata footer,
      List<long[]> ranges,
      Configuration conf,
      List<String> columns,
      List<Condition> conditions)
      throws IOException {
    return new ParquetScan(file, footer, ranges, conf).planned(footer, conf, columns, conditions);
  }

  /**
   * Moves to the next batch, which has from 1 to 8,192 rows. Returns false if there is none.
   *
   * @throws IOException naming the column, if the file is damaged; the scan is then over
   */
  public boolean next() throws IOException {
    if (isOver) {
      throw new IOException("The scan of " + file + " is closed, or has failed");
    }
    batch.clear();
    rows = 0;
    try {
      while (rows == 0 && (nextEdge < edges.length || enterRowGroup())) {
        readBatch();
      }
      return rows > 0;
    } catch (IOException | RuntimeException e) {
      isOver = true;
      throw new IOException(
          "Column '"
              + columnAtWork
              + "' of "
              + file
              + " cannot be read: "
              + Objects.requireNonNullElse(e.getMessage(), e),
          e);
    }
  }

  /** How many rows the batch has. */
  public int rows() {
    return rows;
  }

  /** One of the batch's columns, numbered from 0 in the order in which they were chosen. */
  public BatchColumn column(int index) {
    return batch.get(index);
  }

  @Override
  public void close() throws IOException {
    isOver = true;
    decompressors.release();
    stream.close();
  }

  private static List<long[]> checked(List<long[]> ranges, List<BlockMetaData> groups) {
    if (ranges.size() != groups.size()) {
      throw new IllegalArgumentException(
          "There are ranges for "
              + ranges.size()
              + " row groups, and the footer has "
              + groups.size());
    }
    List<long[]> copies = new ArrayList<>();
    for (long[] edges : ranges) {
      long rows = groups.get(copies.size()).getRowCount();
      for (int i = 0; i < edges.length; i++) {
        if (edges.length % 2 != 0 || edges[i] < (i == 0 ? 0 : edges[i - 1]) || edges[i] > rows) {
          throw new IllegalArgumentException(
              Arrays.toString(edges) + " are not ascending ranges of " + rows + " rows");
        }
      }
      copies.add(edges.clone());
    }
    return copies;
  }

  private ParquetScan planned(
      ParquetMetadata footer, Configuration conf, List<String> columns, List<Condition> conditions)
      throws IOException {
    try {
      plan(footer.getFileMetaData(), conf, columns, conditions);
      return this;
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  private void plan(
      FileMetaData metadata, Configuration conf, List<String> columns, List<Condition> conditions)
      throws IOException {
    if (metadata.getFileDecryptor() != null && !metadata.getFileDecryptor().plaintextFile()) {
      throw new IllegalArgumentException(file + " is encrypted, which Pleat's scan does not read");
    }
    ColumnKernels kernels = new ColumnKernels(HadoopSettings.entriesOf(conf));
    Set<String> names = new LinkedHashSet<>(columns);
    if (names.size() < columns.size()) {
      throw new IllegalArgumentException("A column is chosen twice in " + columns);
    }
    conditions.forEach(condition -> names.add(condition.column));
    long length = file.getLength();
    for (String name : names) {
      PageReader pages =
          new PageReader(
              new ChunkInput(stream, length),
              decompressors,
              conf.getBoolean(VERIFY_CHECKSUMS, true));
      cursors.put(
          name,
          new ColumnCursor(
              new ColumnType(metadata.getSchema(), name), kernels, pages, metadata.getCreatedBy()));
    }
    columns.forEach(name -> outputs.add(cursor(name)));
    for (Condition condition : conditions) {
      cursor(condition.column).filter.add(condition);
      filtered.add(cursor(condition.column));
    }
  }

  private ColumnCursor cursor(String name) {
    return Objects.requireNonNull(cursors.get(name));
  }

  private ColumnCursor at(ColumnCursor cursor) {
    columnAtWork = cursor.type.name;
    return cursor;
  }

  private boolean enterRowGroup() throws IOException {
    while (rowGroups.hasNext()) {
      BlockMetaData group = rowGroups.next();
      long[] ranges =
          chosenRanges == null ? new long[] {0, group.getRowCount()} : chosenRanges.next();
      if (group.getRowCount() > 0 && ranges.length > 0 && start(group)) {
        rowsInGroup = group.getRowCount();
        rowsPassed = 0;
        edges = ranges;
        nextEdge = 0;
        return true;
      }
    }
    return false;
  }

  private boolean start(BlockMetaData group) throws IOException {
    Map<ColumnPath, ColumnChunkMetaData> chunks = new HashMap<>();
    group.getColumns().forEach(chunk -> chunks.put(chunk.getPath(), chunk));
    for (ColumnCursor cursor : cursors.values()) {
      ColumnChunkMetaData chunk = chunks.get(ColumnPath.get(at(cursor).type.name));
      if (chunk == null || chunk.getValueCount() != group.getRowCount()) {
        throw new IOException("the footer does not give it a value for each row");
      }
      if (usesStatistics && !cursor.filter.mayPass(chunk)) {
        return false;
      }
      cursor.start(chunk);
    }
    return true;
  }

  /**
   * A batch ends where a range does, and where any column's page does, so that values can stay in
   * their pages. One that lies between ranges is passed over.
   */
  private void readBatch() throws IOException {
    int count = (int) Math.min(edges[nextEdge] - rowsPassed, ColumnCursor.BATCH_ROWS);
    if (count == 0) {
      nextEdge++;
      return;
    }
    for (ColumnCursor cursor : cursors.values()) {
      int inPage = at(cursor).rowsInPage();
      if (inPage > rowsInGroup - rowsPassed) {
        throw new IOException("its pages have more rows than their row group");
      }
      count = Math.min(count, inPage);
    }
    selection.fill(count);
    int kept = nextEdge % 2 == 0 ? 0 : count;
    for (Iterator<ColumnCursor> next = filtered.iterator(); kept > 0 && next.hasNext(); ) {
      at(next.next()).narrow(selection);
      kept = selection.count();
    }
    for (int i = 0; kept > 0 && i < outputs.size(); i++) {
      batch.add(at(outputs.get(i)).take(selection, kept));
    }
    for (ColumnCursor cursor : cursors.values()) {
      cursor.pass(count);
    }
    rowsPassed += count;
    rows = kept;
  }
}
