package io.pleat.benchmarks.codecs.deflate;

import io.pleat.benchmarks.codecs.NativePeers;
import io.pleat.benchmarks.harness.race.BlockCodec;
import io.pleat.benchmarks.harness.race.Blocks;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.gzip.DeflateCodec;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.io.IOException;
import java.util.Map;

/** Raw deflate of blocks: by a call from Java for each, or by the same library in a C++ loop. */
final class DeflateCall {
  private DeflateCall() {}

  /** Pleat's codec, kept off any device so that it does run the same library. */
  enum FromJava implements BlockCodec {
    DEFAULT("pleat", DeflateLevel.DEFAULT),
    FAST("pleat fast", DeflateLevel.FAST);

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // It holds nothing but its settings.
    private final DeflateCodec codec;

    FromJava(String label, DeflateLevel level) {
      this.label = label;
      this.codec = DeflateCodec.of(Settings.from(Map.of("pleat.engine", "software"), ""), level);
    }

    @Override
    public void compress(Blocks blocks) throws BlockException {
      for (int i = 0; i < blocks.count(); i++) {
        int at = blocks.packedEdges[i];
        Region raw = Region.of(blocks.raw, blocks.rawEdges[i], blocks.rawSize(i));
        Region room = Region.of(blocks.packed, at, DeflateCodec.maxCompressedSize(raw.length()));
        blocks.packedEdges[i + 1] = at + codec.compress(raw, room, /* last= */ true);
      }
    }

    @Override
    public void decompress(Blocks blocks) throws BlockException {
      for (int i = 0; i < blocks.count(); i++) {
        codec.decompress(
            Region.of(blocks.packed, blocks.packedEdges[i], blocks.packedSize(i)),
            Region.of(blocks.decoded, blocks.rawEdges[i], blocks.rawSize(i)));
      }
    }

    @Override
    public String toString() {
      return label;
    }
  }

  /** Pleat's software engine by itself, at both levels. libdeflate reads what either wrote. */
  enum FromCpp implements BlockCodec {
    DEFAULT,
    FAST;

    @Override
    public void compress(Blocks blocks) throws IOException {
      if (!NativePeers.deflateEach(
          this == FAST, blocks.raw, blocks.rawEdges, blocks.packed, blocks.packedEdges)) {
        throw new IOException(this + " could not compress a block");
      }
    }

    @Override
    public void decompress(Blocks blocks) throws IOException {
      if (!NativePeers.inflateEach(
          blocks.packed, blocks.packedEdges, blocks.decoded, blocks.rawEdges)) {
        throw new IOException("libdeflate could not read a block from " + this);
      }
    }

    @Override
    public String toString() {
      return "C++";
    }
  }
}
