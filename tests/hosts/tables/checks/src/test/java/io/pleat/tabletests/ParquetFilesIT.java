package io.pleat.tabletests;

import static io.pleat.internal.metrics.Counters.Direction.COMPRESS;
import static io.pleat.internal.metrics.Counters.Direction.DECOMPRESS;
import static io.pleat.tabletests.ParquetRows.EXPECTED;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.apache.parquet.hadoop.metadata.CompressionCodecName.GZIP;
import static org.apache.parquet.hadoop.metadata.CompressionCodecName.LZ4_RAW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pleat.parquet.PleatCodecFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.bytes.DirectByteBufferAllocator;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.crypto.FileDecryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.crypto.ParquetCipher;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole files in the newest Parquet, through the public factory and through the installer. */
class ParquetFilesIT {
  private static final PleatCodecFactory FACTORY = new PleatCodecFactory();
  private static final byte[] KEY = "sixteen byte key".getBytes(US_ASCII);

  @TempDir Path folder;

  @Test
  void stockParquetAndPyArrowReadWhatPleatWrites() throws Exception {
    List<Path> files = new ArrayList<>();
    for (CompressionCodecName codec : List.of(GZIP, LZ4_RAW)) {
      for (WriterVersion version : WriterVersion.values()) {
        long before = Installed.blocks(COMPRESS);
        files.add(write(codec, it -> it.withWriterVersion(version).withCodecFactory(FACTORY)));
        long between = Installed.blocks(COMPRESS);
        files.add(Installed.during(() -> write(codec, it -> it.withWriterVersion(version))));
        assertThat(Installed.blocks(COMPRESS) - between).isEqualTo(between - before).isPositive();
      }
    }
    Configuration fast = new Configuration(Hadoop.CONF);
    fast.set("zlib.compress.level", "BEST_SPEED");
    files.add(write(GZIP, it -> it.withCodecFactory(new PleatCodecFactory(fast))));

    long decompressed = Installed.blocks(DECOMPRESS);
    for (Path file : files) {
      assertThat(ParquetRows.of(file, ParquetReadOptions.builder())).isEqualTo(EXPECTED);
    }
    assertThat(Installed.blocks(DECOMPRESS)).as("Pleat's part in that").isEqualTo(decompressed);
    PyArrow.assertSameRows(
        EXPECTED.size(), write(CompressionCodecName.UNCOMPRESSED, it -> it), files);
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "LZ4_RAW", "LZ4"})
  void pleatReadsWhatStockWrites(CompressionCodecName codec) throws Exception {
    for (WriterVersion version : WriterVersion.values()) {
      assertPleatReads(write(codec, it -> it.withWriterVersion(version)), it -> it);
    }
  }

  @ParameterizedTest
  @EnumSource(ParquetCipher.class)
  void encryptedFilesWorkOnAndOffTheHeap(ParquetCipher cipher) throws Exception {
    UnaryOperator<ParquetReadOptions.Builder> withKey =
        it -> it.withDecryption(FileDecryptionProperties.builder().withFooterKey(KEY).build());
    for (CompressionCodecName codec : List.of(GZIP, LZ4_RAW)) {
      FileEncryptionProperties encryption =
          FileEncryptionProperties.builder(KEY).withAlgorithm(cipher).build();
      Path file = write(codec, it -> it.withEncryption(encryption).withCodecFactory(FACTORY));

      assertThatThrownBy(() -> ParquetRows.of(file, ParquetReadOptions.builder()))
          .hasMessageContaining("encrypted");
      assertThat(ParquetRows.of(file, withKey.apply(ParquetReadOptions.builder())))
          .isEqualTo(EXPECTED);
      assertPleatReads(file, withKey);
      assertPleatReads(
          file,
          it ->
              withKey
                  .apply(it)
                  .withAllocator(new DirectByteBufferAllocator())
                  .useOffHeapDecryptBuffer(true));
    }
  }

  /** Parquet reads a dictionary in parts when it uses one to skip row groups. */
  @ParameterizedTest
  @EnumSource(names = {"GZIP", "LZ4_RAW"})
  void dictionariesStillFilterRowGroups(CompressionCodecName codec) throws Exception {
    Path file = write(codec, it -> it.withRowGroupSize(1L << 20).withPageRowCountLimit(20_000));
    assertPleatReads(file, it -> onlyIn(it, "city of number 77"));
    assertThat(
            Installed.during(
                () ->
                    ParquetRows.of(
                        file, onlyIn(ParquetReadOptions.builder(), "city of number 7x"))))
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "LZ4_RAW", "SNAPPY", "ZSTD"})
  void oneFactoryWritesAndReadsManyFilesAtOnce(CompressionCodecName codec) {
    Executor ownThread = task -> new Thread(task).start();
    List<CompletableFuture<List<String>>> results = new ArrayList<>();
    for (int thread = 0; thread < 6; thread++) {
      results.add(CompletableFuture.supplyAsync(() -> writeAndRead(codec), ownThread));
    }
    results.forEach(rows -> assertThat(rows.join()).isEqualTo(EXPECTED));
  }

  @Test
  void aDamagedPageFailsTheReadWithItsCause() throws IOException {
    Path file = ParquetRows.writeDamaged(folder);
    assertThatThrownBy(
            () -> ParquetRows.of(file, ParquetReadOptions.builder().withCodecFactory(FACTORY)))
        .hasCauseInstanceOf(IOException.class)
        .hasStackTraceContaining("damaged");
    assertThatThrownBy(
            () -> Installed.during(() -> ParquetRows.of(file, ParquetReadOptions.builder())))
        .hasCauseInstanceOf(IOException.class)
        .hasStackTraceContaining("damaged");
  }

  private List<String> writeAndRead(CompressionCodecName codec) {
    try {
      Path file = write(codec, it -> it.withCodecFactory(FACTORY));
      return ParquetRows.of(file, ParquetReadOptions.builder().withCodecFactory(FACTORY));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void assertPleatReads(Path file, UnaryOperator<ParquetReadOptions.Builder> options)
      throws Exception {
    long before = Installed.blocks(DECOMPRESS);
    assertThat(
            ParquetRows.of(
                file, options.apply(ParquetReadOptions.builder().withCodecFactory(FACTORY))))
        .isEqualTo(EXPECTED);
    long between = Installed.blocks(DECOMPRESS);
    assertThat(
            Installed.during(
                () -> ParquetRows.of(file, options.apply(ParquetReadOptions.builder()))))
        .isEqualTo(EXPECTED);
    assertThat(List.of(before, between, Installed.blocks(DECOMPRESS))).doesNotHaveDuplicates();
  }

  private static ParquetReadOptions.Builder onlyIn(
      ParquetReadOptions.Builder options, String city) {
    return options.withRecordFilter(
        FilterCompat.get(FilterApi.eq(FilterApi.binaryColumn("city"), Binary.fromString(city))));
  }

  private Path write(
      CompressionCodecName codec, UnaryOperator<ExampleParquetWriter.Builder> options)
      throws IOException {
    return ParquetRows.write(folder, codec, options);
  }
}
