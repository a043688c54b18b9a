package io.pleat.hadoop;

import static io.pleat.hadoop.Format.read;
import static io.pleat.hadoop.Format.text;
import static io.pleat.hadoop.Format.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.settings.DeflateLevel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.zlib.ZlibCompressor.CompressionLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Pleat's settings and the host's reach the codecs. */
class SettingsTest {
  private static final byte[] TEXT = text(200_000);

  @Test
  void everyLevelOfHadoopHasItsCounterpart() {
    CompressionLevel[] levels = CompressionLevel.values();
    for (int i = 0; i < levels.length; i++) {
      CompressionLevel level = levels[i];
      int number = level == CompressionLevel.DEFAULT_COMPRESSION ? -1 : i;
      assertThat(HadoopSettings.zlibLevel(level.name())).isEqualTo(DeflateLevel.ofZlib(number));
    }
  }

  @ParameterizedTest
  @CsvSource({"' best_speed ',FAST", "Fast,FAST", "9,LEVEL_9", "-1,LEVEL_6", "0,STORED"})
  void aLevelIsReadAsPeopleTypeIt(String text, DeflateLevel level) {
    assertThat(HadoopSettings.zlibLevel(text)).isEqualTo(level);
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BGZF", "DEFLATE"})
  void theHostsLevelAppliesUnlessPleatsIsSet(Format format) throws IOException {
    String none = "zlib.compress.level=NO_COMPRESSION";
    assertThat(size(format, none)).isGreaterThan(TEXT.length);
    assertThat(size(format, "zlib.compress.level=BEST_SPEED"))
        .isEqualTo(size(format, "pleat.deflate.level=fast"))
        .isGreaterThan(size(format));
    assertThat(size(format, none, "chosen=6", "pleat.deflate.level=${chosen}"))
        .isEqualTo(size(format));
  }

  @Test
  void aCompressorCarriesTheConfigurationOfItsHolderOnly() throws IOException {
    CompressionCodec codec = Format.DEFLATE.codec();
    Compressor compressor = codec.createCompressor();
    compressor.reinit(Format.conf("zlib.compress.level=NO_COMPRESSION"));
    assertThat(size(codec, compressor)).isGreaterThan(TEXT.length);
    compressor.reinit(null);
    assertThat(size(codec, compressor)).isEqualTo(size(Format.DEFLATE));
  }

  @Test
  void lz4BlocksFitAStockReaderOfTheSameBufferSize() throws IOException {
    String small = "io.compression.codec.lz4.buffersize=4096";
    // Hadoop's pool would hand the stock reader a decompressor of any size.
    CompressionCodec stock = Format.LZ4.peer(small);
    byte[] compressed = write(Format.LZ4.codec(small), TEXT);
    assertThat(
            stock.createInputStream(
                new ByteArrayInputStream(compressed), stock.createDecompressor()))
        .hasBinaryContent(TEXT);
    assertThat(read(Format.LZ4.codec(small), write(Format.LZ4.codec(), TEXT))).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BGZF", "DEFLATE"})
  void deflateGoesThroughTheChosenEngine(Format format) throws IOException {
    String counter = "deflate.software.compress.rawBytes";
    long before = Counters.get(counter);
    size(format, "pleat.engine=software");
    assertThat(Counters.get(counter) - before).isEqualTo(TEXT.length);
  }

  @ParameterizedTest
  @CsvSource({
    "zlib.compress.level,quick,BEST_SPEED",
    "pleat.deflate.level,10,fast and 1 to 9",
    "pleat.engine,gpu,software"
  })
  void aBadValueFailsTheFirstUseAndNamesTheGoodOnes(String key, String value, String valid) {
    CompressionCodec codec = Format.GZIP.codec(key + "=" + value);
    assertThat(codec.getDefaultExtension()).isEqualTo(".gz");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> write(codec, TEXT))
        .withMessageContainingAll(key, value, valid);
  }

  private static int size(Format format, String... settings) throws IOException {
    byte[] compressed = write(format.codec(settings), TEXT);
    assertThat(read(format.peer(), compressed)).isEqualTo(TEXT);
    return compressed.length;
  }

  private static int size(CompressionCodec codec, Compressor compressor) throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = codec.createOutputStream(sink, compressor)) {
      out.write(TEXT);
    }
    return sink.size();
  }
}
