package io.pleat.benchmarks.codecs.tables;

import io.pleat.benchmarks.harness.race.BlockCodec;
import io.pleat.benchmarks.harness.race.Blocks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputDecompressor;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** The contenders on Parquet, each made by Parquet from the settings that a user would give. */
@SuppressWarnings("ImmutableEnumChecker") // A race has one thread, and a page leaves no state.
enum ParquetCodec implements BlockCodec {
  GZIP("gzip", CompressionCodecName.GZIP, false, Map.of()),
  SNAPPY("snappy", CompressionCodecName.SNAPPY, false, Map.of()),
  ZSTD("zstd", CompressionCodecName.ZSTD, false, Map.of()),
  PLEAT("pleat", CompressionCodecName.GZIP, true, Map.of()),
  PLEAT_FAST(
      "pleat fast", CompressionCodecName.GZIP, true, Map.of("zlib.compress.level", "BEST_SPEED"));

  final CompressionCodecName codec;
  final boolean isPleat;
  final Map<String, String> options;

  private final String label;
  private final BytesInputCompressor compressor;
  private final BytesInputDecompressor decompressor;

  ParquetCodec(
      String label, CompressionCodecName codec, boolean isPleat, Map<String, String> options) {
    this.label = label;
    this.codec = codec;
    this.isPleat = isPleat;
    this.options = options;
    Configuration conf = new Configuration();
    options.forEach(conf::set);
    CompressionCodecFactory factory = new CodecFactory(conf, ParquetProperties.DEFAULT_PAGE_SIZE);
    compressor = inForce(() -> factory.getCompressor(codec));
    decompressor = inForce(() -> factory.getDecompressor(codec));
  }

  /** Does the work with Pleat installed if this is Pleat's, else with Parquet as it comes. */
  <T> T inForce(Supplier<T> work) {
    return isPleat ? PleatCodecs.inParquet(work) : work.get();
  }

  @Override
  public void compress(Blocks pages) throws IOException {
    for (int i = 0; i < pages.count(); i++) {
      BytesInput page = BytesInput.from(pages.raw, pages.rawEdges[i], pages.rawSize(i));
      int size = copy(compressor.compress(page), pages.packed, pages.packedEdges[i]);
      pages.packedEdges[i + 1] = pages.packedEdges[i] + size;
    }
  }

  @Override
  public void decompress(Blocks pages) throws IOException {
    for (int i = 0; i < pages.count(); i++) {
      ByteBuffer packed = ByteBuffer.wrap(pages.packed, pages.packedEdges[i], pages.packedSize(i));
      BytesInput page = decompressor.decompress(BytesInput.from(packed.slice()), pages.rawSize(i));
      copy(page, pages.decoded, pages.rawEdges[i]);
    }
  }

  /** Takes the bytes as Spark's reader does, which is when a lazy codec does its work. */
  private static int copy(BytesInput from, byte[] to, int offset) throws IOException {
    return from.toInputStream().read(to, offset, (int) from.size());
  }

  @Override
  public String toString() {
    return label;
  }
}
