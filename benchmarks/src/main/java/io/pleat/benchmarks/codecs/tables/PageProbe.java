package io.pleat.benchmarks.codecs.tables;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.pleat.benchmarks.harness.Readings;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.metrics.Counters.Format;
import io.pleat.internal.orc.OrcInstaller;
import io.pleat.internal.parquet.ParquetInstaller;
import io.pleat.internal.settings.Settings;
import io.pleat.testkit.JvmMemory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.orc.CompressionCodec;
import org.apache.orc.CompressionKind;
import org.apache.orc.impl.OrcCodecPool;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** The program that weighs its JVM over a million pages, and prints {@link Readings}. */
final class PageProbe {
  static final String PARQUET = "Parquet";
  static final String ORC = "ORC";
  static final String HEAP = "heap";
  static final String NATIVE = "native";
  static final int FEW = 50_000;
  static final int MANY = 1_000_000;

  /** Pages are small, because what could leak is a codec's state, whatever its page holds. */
  private static final int WORDS_IN_A_PAGE = 20;

  private interface RoundTrip {
    /** Compresses and decompresses, and closes, releases and gives back nothing. */
    byte[] of(byte[] page) throws IOException;
  }

  private PageProbe() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    ParquetInstaller.install(Settings.fromSystemProperties(), PageProbe.class.getClassLoader());
    OrcInstaller.install(Settings.fromSystemProperties(), PageProbe.class.getClassLoader());
    CompressionCodecFactory factory = new CodecFactory(new Configuration(), /* pageSize= */ 0);
    weigh(PARQUET, page -> throughParquet(factory, page));
    weigh(ORC, PageProbe::throughOrc);
  }

  private static void weigh(String format, RoundTrip roundTrip) throws IOException {
    long before = Counters.blocks(Format.DEFLATE, Direction.DECOMPRESS);
    for (int count = 1; count <= MANY; count++) {
      byte[] page = ("page " + count + ", ").repeat(WORDS_IN_A_PAGE).getBytes(US_ASCII);
      if (!Arrays.equals(roundTrip.of(page), page)) {
        throw new IllegalStateException(format + " changed page " + count);
      }
      if (count == FEW || count == MANY) {
        Readings.print(JvmMemory.liveHeap(), format, HEAP, count);
        Readings.print(JvmMemory.outsideHeap(), format, NATIVE, count);
      }
    }
    if (Counters.blocks(Format.DEFLATE, Direction.DECOMPRESS) - before < MANY) {
      throw new IllegalStateException("Pleat did not do the work of " + format);
    }
  }

  private static byte[] throughParquet(CompressionCodecFactory factory, byte[] page)
      throws IOException {
    BytesInput packed =
        factory.getCompressor(CompressionCodecName.GZIP).compress(BytesInput.from(page));
    return factory
        .getDecompressor(CompressionCodecName.GZIP)
        .decompress(packed, page.length)
        .toByteArray();
  }

  private static byte[] throughOrc(byte[] chunk) throws IOException {
    CompressionCodec codec = OrcCodecPool.getCodec(CompressionKind.ZLIB);
    ByteBuffer packed = ByteBuffer.allocate(chunk.length);
    ByteBuffer decoded = ByteBuffer.allocate(chunk.length);
    codec.compress(ByteBuffer.wrap(chunk), packed, null, codec.getDefaultOptions());
    codec.decompress(packed.flip(), decoded);
    return decoded.array();
  }
}
