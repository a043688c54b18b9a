package io.pleat.internal.orc;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.lz4.Lz4Codec;
import io.pleat.internal.settings.Settings;

/** ORC's LZ4: a chunk is one bare block. */
final class Lz4Chunks extends ChunkCodec {
  private final Lz4Codec lz4;

  Lz4Chunks(Settings settings) {
    super("LZ4");
    lz4 = new Lz4Codec(settings);
  }

  @Override
  int encode(Region raw, Region out, boolean quickly) throws BlockException {
    return lz4.compress(raw, out);
  }

  @Override
  int decode(Region chunk, Region out) throws BlockException {
    return lz4.decompress(chunk, out);
  }
}
