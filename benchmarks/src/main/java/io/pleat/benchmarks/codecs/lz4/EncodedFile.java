package io.pleat.benchmarks.codecs.lz4;

import io.pleat.benchmarks.harness.race.Blocks;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.lz4.Lz4Codec;
import io.pleat.internal.settings.Settings;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** A file's blocks from liblz4's encoder, kept because encoding takes longer than a turn. */
final class EncodedFile {
  private static final IdentityHashMap<byte[], EncodedFile> FILES = new IdentityHashMap<>();

  private final byte[] packed;
  private final int[] edges;

  private EncodedFile(Blocks blocks) throws BlockException {
    Lz4Codec encoder = Lz4Codec.of(Settings.fromSystemProperties());
    edges = new int[blocks.count() + 1];
    for (int i = 0; i < blocks.count(); i++) {
      Region raw = Region.of(blocks.raw, blocks.rawEdges[i], blocks.rawSize(i));
      edges[i + 1] = edges[i] + encoder.compress(raw, Region.of(blocks.packed).skip(edges[i]));
    }
    packed = Arrays.copyOf(blocks.packed, edges[blocks.count()]);
  }

  static synchronized void copyInto(Blocks blocks) throws BlockException {
    EncodedFile file = FILES.get(blocks.raw);
    if (file == null) {
      file = new EncodedFile(blocks);
      FILES.put(blocks.raw, file);
    }
    System.arraycopy(file.packed, 0, blocks.packed, 0, file.packed.length);
    System.arraycopy(file.edges, 0, blocks.packedEdges, 0, file.edges.length);
  }
}
