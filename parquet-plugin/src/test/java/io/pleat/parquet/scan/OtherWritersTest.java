package io.pleat.parquet.scan;

import static io.pleat.parquet.scan.RandomTable.NAMES;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.toList;
import static org.apache.parquet.column.ParquetProperties.WriterVersion.PARQUET_2_0;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.hadoop.compression.lzo.LzoCodec;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CodecPool;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.LongStatistics;
import org.apache.parquet.crypto.FileDecryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.LocalInputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files from other writers, with other codecs, and on a cluster that has keys. */
class OtherWritersTest {
  private static final Configuration CONF = new Configuration(false);
  private static final int ROWS = 500;
  private static final int TEXT = NAMES.indexOf("text");
  private static final byte[] KEY = "sixteen byte key".getBytes(US_ASCII);

  @TempDir Path folder;

  private final RandomTable table = new RandomTable(new Random(1), ROWS);

  OtherWritersTest() {
    for (int row = 0; row < ROWS; row++) {
      table.rows.get(row).set(TEXT, "customer " + row);
    }
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(
      strings = {"DuckDB", "parquet-rs version 53.0.0", "parquet-mr version 1.8.0 (build a)"})
  void deltaStringsAreReadUnlessTheirWriterIsKnownToChainItsPages(String writer)
      throws IOException {
    Path file = writeDeltaStrings();

    assertThat(texts(file, footerOf(file, writer))).isEqualTo(written());
  }

  @Test
  void deltaStringsOfAnOldParquetMrAreRefused() throws IOException {
    Path file = writeDeltaStrings();

    assertThatIOException()
        .isThrownBy(() -> texts(file, footerOf(file, "parquet-mr version 1.7.0 (build a)")))
        .withMessageContaining("PARQUET-246");
  }

  @Test
  void aPlainFileIsReadThoughKeysAreAtHandAndAnEncryptedOneIsRefused() throws IOException {
    Path plain = table.write(folder.resolve("plain"), writer -> writer);
    Path secret =
        table.write(
            folder.resolve("secret"),
            writer -> writer.withEncryption(FileEncryptionProperties.builder(KEY).build()));

    ParquetMetadata footer = footerWithKeys(plain);
    assertThat(footer.getFileMetaData().getFileDecryptor()).isNotNull();
    assertThat(texts(plain, footer)).isEqualTo(written());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> texts(secret, footerWithKeys(secret)))
        .withMessageContaining("is encrypted");
  }

  @Test
  void aStockDecompressorGoesBackToItsPoolWhenTheScanCloses() throws IOException {
    Path file =
        table.write(
            folder.resolve("t"), writer -> writer.withCompressionCodec(CompressionCodecName.LZO));
    LzoCodec codec = new LzoCodec();
    codec.setConf(CONF);
    int before = CodecPool.getLeasedDecompressorsCount(codec);

    try (ParquetScan scan =
        ParquetScan.open(new LocalInputFile(file), CONF, List.of("text"), List.of())) {
      assertThat(scan.next()).isTrue();
      assertThat(scan.column(0).getString(7)).isEqualTo("customer 7");
      assertThat(CodecPool.getLeasedDecompressorsCount(codec)).isEqualTo(before + 1);
    }

    assertThat(CodecPool.getLeasedDecompressorsCount(codec)).isEqualTo(before);
  }

  @Test
  void boundsWhoseMinimumIsAboveTheirMaximumRuleOutNothing() throws IOException {
    table.rows.get(7).set(NAMES.indexOf("huge"), BigDecimal.valueOf(123_456_789));
    Path file = table.write(folder.resolve("t"), writer -> writer);
    ParquetMetadata footer = footerWithBounds(file, "huge", Long.MIN_VALUE, 123_456_789);

    assertThat(texts(file, footer, CONF, Condition.equal("huge", 123_456_789)))
        .containsExactly("customer 7");
  }

  @Test
  void parquetsSwitchTurnsTheStatisticsOff() throws IOException {
    Path file = table.write(folder.resolve("t"), writer -> writer);
    ParquetMetadata footer = footerWithBounds(file, "id", 0, 99);
    Configuration off = new Configuration(false);
    off.set(ParquetInputFormat.STATS_FILTERING_ENABLED, " False");

    assertThat(texts(file, footer, CONF, Condition.equal("id", 400))).isEmpty();
    assertThat(texts(file, footer, off, Condition.equal("id", 400)))
        .containsExactly("customer 400");
  }

  private static ParquetMetadata footerWithBounds(Path file, String column, long min, long max)
      throws IOException {
    try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file))) {
      ColumnChunkMetaData chunk =
          reader.getRowGroups().get(0).getColumns().get(NAMES.indexOf(column));
      ((LongStatistics) chunk.getStatistics()).setMinMax(min, max);
      return reader.getFooter();
    }
  }

  private Path writeDeltaStrings() throws IOException {
    return table.write(
        folder.resolve("t"),
        writer ->
            writer
                .withWriterVersion(PARQUET_2_0)
                .withDictionaryEncoding(false)
                .withPageRowCountLimit(100));
  }

  private List<Object> written() {
    return table.rows.stream().map(row -> row.get(TEXT)).collect(toList());
  }

  private static ParquetMetadata footerOf(Path file, String writer) throws IOException {
    try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file))) {
      assertThat(reader.getRowGroups().get(0).getColumns().get(TEXT).getEncodings())
          .contains(Encoding.DELTA_BYTE_ARRAY);
      FileMetaData own = reader.getFileMetaData();
      return new ParquetMetadata(
          new FileMetaData(
              own.getSchema(), own.getKeyValueMetaData(), writer, own.getEncryptionType(), null),
          reader.getRowGroups());
    }
  }

  /** As a crypto factory has it read, which gives its properties for every file. */
  private static ParquetMetadata footerWithKeys(Path file) throws IOException {
    FileDecryptionProperties keys =
        FileDecryptionProperties.builder().withFooterKey(KEY).withPlaintextFilesAllowed().build();
    ParquetReadOptions options = ParquetReadOptions.builder().withDecryption(keys).build();
    try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file), options)) {
      return reader.getFooter();
    }
  }

  private static List<Object> texts(Path file, ParquetMetadata footer) throws IOException {
    return texts(file, footer, CONF);
  }

  private static List<Object> texts(
      Path file, ParquetMetadata footer, Configuration conf, Condition... conditions)
      throws IOException {
    List<Object> texts = new ArrayList<>();
    try (ParquetScan scan =
        ParquetScan.open(
            new LocalInputFile(file), footer, conf, List.of("text"), List.of(conditions))) {
      while (scan.next()) {
        for (int row = 0; row < scan.rows(); row++) {
          texts.add(scan.column(0).getString(row));
        }
      }
    }
    return texts;
  }
}
