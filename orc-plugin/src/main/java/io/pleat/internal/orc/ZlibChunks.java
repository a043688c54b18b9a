package io.pleat.internal.orc;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.gzip.DeflateCodec;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;

/** What ORC calls ZLIB: raw deflate, without zlib's header or checksum. */
final class ZlibChunks extends ChunkCodec {
  private final DeflateCodec quick;
  private final DeflateCodec thorough;

  ZlibChunks(Settings settings) {
    super("ZLIB");
    quick = new DeflateCodec(settings, DeflateLevel.FAST);
    thorough = new DeflateCodec(settings, DeflateLevel.DEFAULT);
  }

  @Override
  int encode(Region raw, Region out, boolean quickly) throws BlockException {
    return (quickly ? quick : thorough).compress(raw, out, /* last= */ true);
  }

  @Override
  int decode(Region chunk, Region out) throws BlockException {
    return quick.decompress(chunk, out).produced();
  }
}
