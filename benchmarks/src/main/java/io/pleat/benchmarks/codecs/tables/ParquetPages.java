package io.pleat.benchmarks.codecs.tables;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.util.HadoopInputFile;

/**
 * Takes from a Parquet file that is not compressed the bytes that a codec would have been given.
 */
final class ParquetPages {
  private ParquetPages() {}

  /** Its dictionary and data pages, which must be of version 1. */
  static List<byte[]> of(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    List<byte[]> pages = new ArrayList<>();
    try (ParquetFileReader reader =
        ParquetFileReader.open(
            HadoopInputFile.fromPath(
                new org.apache.hadoop.fs.Path(file.toUri()), new Configuration()))) {
      for (BlockMetaData rowGroup : reader.getRowGroups()) {
        for (ColumnChunkMetaData column : rowGroup.getColumns()) {
          ByteArrayInputStream in =
              new ByteArrayInputStream(
                  bytes, (int) column.getStartingPos(), (int) column.getTotalSize());
          while (in.available() > 0) {
            pages.add(in.readNBytes(Util.readPageHeader(in).getUncompressed_page_size()));
          }
        }
      }
    }
    return pages;
  }
}
