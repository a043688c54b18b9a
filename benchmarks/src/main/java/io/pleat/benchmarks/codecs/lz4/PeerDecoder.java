package io.pleat.benchmarks.codecs.lz4;

import io.airlift.compress.lz4.Lz4Decompressor;
import io.pleat.benchmarks.codecs.NativePeers;
import io.pleat.benchmarks.harness.race.Blocks;
import java.io.IOException;
import net.jpountz.lz4.LZ4Factory;

/**
 * The decoders that Pleat's is measured against. Each checks its input, and is called per block.
 */
enum PeerDecoder implements Lz4Decoder {
  LIBLZ4("liblz4"),
  LZ4_JAVA_NATIVE("lz4-java native"),
  LZ4_JAVA_PLAIN("lz4-java plain"),
  AIRCOMPRESSOR("aircompressor");

  private interface Call {
    int decompress(byte[] packed, int offset, int size, byte[] decoded, int rawOffset, int room);
  }

  private final String label;

  PeerDecoder(String label) {
    this.label = label;
  }

  @Override
  public void decompress(Blocks blocks) throws IOException {
    Call call = call();
    for (int i = 0; i < blocks.count(); i++) {
      int size =
          call.decompress(
              blocks.packed,
              blocks.packedEdges[i],
              blocks.packedSize(i),
              blocks.decoded,
              blocks.rawEdges[i],
              blocks.rawSize(i));
      if (size != blocks.rawSize(i)) {
        throw new IOException(this + " returned " + size + " for block " + i);
      }
    }
  }

  private Call call() {
    switch (this) {
      case LIBLZ4:
        return NativePeers::lz4Decompress;
      case LZ4_JAVA_NATIVE:
        return LZ4Factory.nativeInstance().safeDecompressor()::decompress;
      case LZ4_JAVA_PLAIN:
        return LZ4Factory.fastestJavaInstance().safeDecompressor()::decompress;
      case AIRCOMPRESSOR:
        return new Lz4Decompressor()::decompress;
    }
    throw new AssertionError(this);
  }

  @Override
  public String toString() {
    return label;
  }
}
